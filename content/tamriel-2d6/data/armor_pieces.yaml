helmet: {}
chestplate: {}
gloves: {}
greaves: {}
boots: {}
