// The numbers that the plant shaders share with Java.

// What a part of a plant is made of, as in PlantMesh.java.
const int WOOD = 0;
const int LEAVES = 1;
const int BLADE = 2;

// Grass is drawn within this many metres of the camera, as in PlantScatter.java.
const float GRASS_DISTANCE = 60.0;
