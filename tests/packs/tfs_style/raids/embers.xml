<?xml version="1.0" encoding="UTF-8"?>
<raid>
  <singlespawn delay="1000" name="Ember" x="103" y="100" z="7" />
  <script delay="3000" script="embers.lua" />
</raid>
