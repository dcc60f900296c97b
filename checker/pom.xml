<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.hardplus</groupId>
    <artifactId>hardplus</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>checker</artifactId>
  <description>Trusted: the claim language, the kernel and the certificate reader</description>

  <properties>
    <runnable.jar>hardplus-checker.jar</runnable.jar>
    <runnable.main>org.hardplus.checker.Verify</runnable.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.hardplus</groupId>
      <artifactId>exact</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
