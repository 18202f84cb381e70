<?xml version="1.0" encoding="UTF-8"?>
<!-- What every command-line archive holds. -->
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0">
  <fileSets>
    <fileSet>
      <directory>src/main/dist/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>755</fileMode>
    </fileSet>
    <fileSet>
      <directory>src/main/dist/lib</directory>
      <outputDirectory>lib</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>../docs</directory>
      <outputDirectory>docs</outputDirectory>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>${project.build.directory}/glslflow.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>../LICENSE</source>
    </file>
    <file>
      <source>../THIRD-PARTY.md</source>
    </file>
  </files>
</component>
