<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-alphametic">
    <comment>Alphametic work in progress</comment>
    <sub-class-of type="application/json"/>
    <icon name="alphametic"/>
    <glob pattern="*.alphametic"/>
  </mime-type>
</mime-info>
