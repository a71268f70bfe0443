package spindrift.preview.sea;

/**
 * How a set's crests become foam: its density is {@code gain · crest − start}, from 0 to 1.
 *
 * @param share the part of the sea in which it shows
 */
record Whitecaps(float gain, float start, double share) {
    static final Whitecaps NONE = new Whitecaps(0, 0, 1);
}
