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
  <artifactId>exact</artifactId>
  <description>Trusted: rationals, intervals, enclosures and polynomials</description>

  <dependencies>
    <dependency>
      <groupId>ch.obermuhlner</groupId>
      <artifactId>big-math</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apfloat</groupId>
      <artifactId>apfloat</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
