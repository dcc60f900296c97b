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

  <profiles>
    <profile>
      <!-- Mutation testing: mvn -Dquick -Ppit -pl exact,checker test-compile -->
      <id>pit</id>
      <properties>
        <maven.test.skip>false</maven.test.skip>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.22.1</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetTests>org.hardplus.*Test</targetTests>
              <excludedGroups>heavy</excludedGroups>
              <!-- These calls only estimate costs, and cannot change a result. -->
              <avoidCallsTo>org.hardplus.exact.Work</avoidCallsTo>
              <timeoutConstant>3000</timeoutConstant>
              <timeoutFactor>2</timeoutFactor>
              <jvmArgs>
                <jvmArg>-Djqwik.database=</jvmArg>
                <jvmArg>-Djqwik.shrinking.default=OFF</jvmArg>
                <jvmArg>-Xmx512m</jvmArg>
              </jvmArgs>
            </configuration>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
