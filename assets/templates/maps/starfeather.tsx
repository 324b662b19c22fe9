<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Starfeather" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="starfeather.png" width="64" height="16"/>
 <tile id="0" type="Wall"/>
 <tile id="1" type="Prop"/>
 <tile id="2" type="Void"/>
 <tile id="3" type="Crumbling"/>
</tileset>
