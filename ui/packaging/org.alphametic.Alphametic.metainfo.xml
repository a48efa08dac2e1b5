<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.alphametic.Alphametic</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Alphametic</name>
  <summary>Play, solve and understand letter sums</summary>
  <description>
    <p>
      In an alphametic such as SEND + MORE = MONEY, each letter stands for a digit. Learn how in a short course, play
      generated puzzles with hints, work out your own with a solver that gives a reason for every digit that it strikes,
      and make puzzles and worksheets from your own words.
    </p>
  </description>
  <launchable type="desktop-id">alphametic.desktop</launchable>
  <provides>
    <binary>alphametic</binary>
    <binary>alphametic-gui</binary>
    <mediatype>application/x-alphametic</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
