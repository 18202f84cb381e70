<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.glslflow</groupId>
    <artifactId>glslflow</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>runner</artifactId>
  <description>Runs shaders on the CPU.</description>

  <dependencies>
    <dependency>
      <groupId>org.glslflow</groupId>
      <artifactId>ir-parser</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
