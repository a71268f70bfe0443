<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>spindrift</groupId>
    <artifactId>spindrift</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>render-preview</artifactId>
  <description>The simulation, the renderer and the pipeline as one dependency. It has no code of its own.</description>

  <dependencies>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>simulation</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>renderer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>spindrift</groupId>
      <artifactId>pipeline</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>.</directory>
        <includes>
          <include>README.md</include>
        </includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>
  </build>
</project>
