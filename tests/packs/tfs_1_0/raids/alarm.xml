<?xml version="1.0" encoding="UTF-8"?>
<raid>
  <announce delay="1000" type="event" message="To arms!" />
</raid>
