// What a part of a plant is made of. The numbers are those of PlantMesh.java.

const int WOOD = 0;
const int LEAVES = 1;
const int BLADE = 2;
