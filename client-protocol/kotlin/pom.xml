<?xml version="1.0" encoding="UTF-8"?>
<!-- Published beside the jar by `npm run build:kotlin`. Each version is the one that is tested. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>ninefold</groupId>
  <artifactId>ninefold-client</artifactId>
  <version>0.1.0</version>
  <name>Ninefold client</name>
  <description>A client for the Ninefold Sudoku server, for Android and the JVM</description>
  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>
  <dependencies>
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-stdlib</artifactId>
      <version>2.3.20</version>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.kotlinx</groupId>
      <artifactId>kotlinx-coroutines-core-jvm</artifactId>
      <version>1.8.0</version>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp</artifactId>
      <version>3.13.1</version>
    </dependency>
    <!-- Android has org.json. Elsewhere, the app adds it. -->
  </dependencies>
</project>
