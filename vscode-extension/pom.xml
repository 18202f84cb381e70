<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.glslflow</groupId>
    <artifactId>glslflow</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>vscode-extension</artifactId>
  <packaging>pom</packaging>
  <description>The VS Code extension. Its build steps are the scripts in package.json.</description>

  <properties>
    <skipTests>false</skipTests>
    <vsix.kinds>universal</vsix.kinds>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.glslflow</groupId>
      <artifactId>server</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <executable>npm</executable>
        </configuration>
        <executions>
          <execution>
            <id>install</id>
            <phase>initialize</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>ci --ignore-scripts --loglevel=error</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>compile</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>run compile</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>test</id>
            <phase>test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>test</commandlineArgs>
              <skip>${skipTests}</skip>
            </configuration>
          </execution>
          <execution>
            <id>package</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>run package -- ${vsix.kinds}</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>lint</id>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>run lint</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds a .vsix with a Java runtime for this platform. -->
    <profile>
      <id>bundled</id>
      <properties>
        <vsix.kinds>universal bundled</vsix.kinds>
      </properties>
    </profile>
  </profiles>
</project>
