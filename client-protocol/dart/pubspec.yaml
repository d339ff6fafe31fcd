name: ninefold
description: A client for the Ninefold Sudoku server, which keeps each move on the device until the server has committed it.
version: 0.1.0

environment:
  sdk: ^3.7.0

platforms:
  android:
  ios:
  linux:
  macos:
  windows:
