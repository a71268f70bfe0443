// What a part of a ship is made of. The numbers are those of ShipMaterial.java.

const int PLANKING = 0;
const int DECK = 1;
const int SPAR = 2;
const int SAIL = 3;
const int FLAG = 4;
const int TRANSOM = 5;
const int IRON = 6;
const int ROPE = 7;
const int GILT = 8;
const int GRATING = 9;
const int IMPORTED = 10;
const int FURLED_SAIL = 11;
const int RED_PAINT = 12;
const int WHITE_PAINT = 13;
const int HEMP = 14;
const int GLASS = 15;
