package spindrift.pipeline.engine.shader;

import java.util.Comparator;
import java.util.List;

/**
 * Some translated code, and the kind of value that it has.
 *
 * @param type the name of its type, which is known at least for a struct
 */
record HlslCode(String text, Shape shape, String type) {
    HlslCode(String text, Shape shape) {
        this(text, shape, "");
    }

    HlslCode withText(String changed) {
        return new HlslCode(changed, shape, type);
    }

    /** As much of a type as the translation needs, from the narrowest to the widest. */
    enum Shape {
        SCALAR,
        VECTOR,
        MATRIX,
        STRUCT,
        TEXTURE
    }

    /** Returns the shape of a component-wise operation on some values. */
    static Shape widest(List<HlslCode> values) {
        return values.stream()
                .map(HlslCode::shape)
                .max(Comparator.naturalOrder())
                .orElse(Shape.SCALAR);
    }

    /** Returns the text, in parentheses unless it is one name or number. */
    String asOperand() {
        String stripped = text.strip();
        return stripped.matches("[\\w.]+") ? stripped : "(" + stripped + ")";
    }

    /**
     * Returns a product or a quotient. HLSL builds and indexes a matrix by rows where GLSL does by columns, so a translated
     * matrix is the transpose, and the factors of its products change places.
     *
     * @param operator {@code *} or {@code /}, with the white space around it
     */
    HlslCode times(String operator, HlslCode right) {
        List<HlslCode> factors = List.of(this, right);
        boolean scales = shape == Shape.SCALAR || right.shape == Shape.SCALAR;
        if (widest(factors) != Shape.MATRIX || scales || operator.strip().startsWith("/")) {
            return new HlslCode(text + operator + right.text, widest(factors));
        }
        return new HlslCode(
                "mul(" + right.text + ", " + text + ")", shape == right.shape ? Shape.MATRIX : Shape.VECTOR);
    }
}
