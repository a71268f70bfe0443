package spindrift.pipeline.engine.shader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import spindrift.pipeline.engine.shader.HlslCode.Shape;

/**
 * Rewrites GLSL declarations as HLSL, one after another, and remembers what each declares. It throws for the few
 * constructs that would compile with another meaning.
 */
final class HlslRewriter {
    private static final Set<String> SCALAR_TYPES = Set.of("float", "int", "uint", "bool", "void");

    private final Set<String> structs = new HashSet<>();

    /** The type of each function's result. */
    private final Map<String, String> functions = new HashMap<>();

    /** The variables by name, and the fields of structs by names such as {@code Wake.foam}. */
    private final Map<String, Variable> variables = new HashMap<>();

    private Declaration.Kind kind = Declaration.Kind.FUNCTION;
    private String declarationName = "";

    /** {@code sampler} is the sampler that goes with a texture. */
    private record Variable(String type, boolean array, String sampler) {
        static final Variable UNDECLARED = new Variable("float", false, "");
    }

    String rewrite(Declaration declaration) {
        kind = declaration.kind();
        declarationName = declaration.name();
        if (kind == Declaration.Kind.STRUCT) {
            structs.add(declaration.name());
        }
        return rewrite(SyntaxNode.parse(declaration.code())).text();
    }

    private HlslCode rewrite(List<SyntaxNode> nodes) {
        return new Reader(nodes).readAll();
    }

    private Optional<Shape> shapeOfType(String name) {
        if (SCALAR_TYPES.contains(name)) {
            return Optional.of(Shape.SCALAR);
        } else if (HlslNames.VECTOR_TYPE.matcher(name).matches()) {
            return Optional.of(Shape.VECTOR);
        } else if (HlslNames.MATRIX_TYPE.matcher(name).matches()) {
            return Optional.of(Shape.MATRIX);
        } else if (name.equals("sampler2D")) {
            return Optional.of(Shape.TEXTURE);
        }
        return structs.contains(name) ? Optional.of(Shape.STRUCT) : Optional.empty();
    }

    private HlslCode typed(String text, String type) {
        return new HlslCode(text, shapeOfType(type).orElseThrow(), type);
    }

    private Variable variable(String name) {
        return variables.getOrDefault(name, Variable.UNDECLARED);
    }

    private HlslCode call(String name, SyntaxNode parentheses, boolean hasPostfix) {
        List<HlslCode> arguments =
                parentheses.arguments().stream().map(this::rewrite).toList();
        Optional<Shape> constructed = shapeOfType(name);
        if (constructed.isPresent()) {
            return typed(construct(name, constructed.get(), arguments, hasPostfix), name);
        }
        String sameCall = HlslNames.of(name) + "(" + joined(arguments) + ")";
        String declared = functions.get(name);
        if (declared != null) {
            return typed(sameCall, declared);
        }
        return HlslBuiltIns.call(
                        name,
                        arguments,
                        variable(arguments.get(0).text().strip()).sampler())
                .orElseGet(() -> new HlslCode(sameCall, HlslBuiltIns.resultOf(name, arguments)));
    }

    private String construct(String type, Shape shape, List<HlslCode> arguments, boolean hasPostfix) {
        if (shape == Shape.STRUCT) {
            return HlslNames.constructorOf(type) + "(" + joined(arguments) + ")";
        }
        if (shape == Shape.SCALAR || arguments.size() > 1) {
            return HlslNames.of(type) + "(" + joined(arguments) + ")";
        }
        require(shape != Shape.MATRIX || arguments.get(0).shape() != Shape.SCALAR, "a diagonal matrix from one number");
        // A constructor needs every component, but a cast repeats a scalar and shortens a vector.
        String cast = "(" + HlslNames.of(type) + ")" + arguments.get(0).asOperand();
        return hasPostfix ? "(" + cast + ")" : cast;
    }

    /** Joins arguments with commas. A texture is followed by its sampler. */
    private String joined(List<HlslCode> arguments) {
        return arguments.stream()
                .map(argument -> argument.shape() == Shape.TEXTURE
                        ? argument.text() + ", "
                                + variable(argument.text().strip()).sampler()
                        : argument.text())
                .collect(Collectors.joining(","));
    }

    private static void require(boolean translatable, String construct) {
        if (!translatable) {
            throw new IllegalArgumentException("HLSL has nothing that means the same as " + construct);
        }
    }

    /** Reads the nodes at one depth of brackets. */
    private final class Reader {
        private final List<SyntaxNode> nodes;
        private int next;

        Reader(List<SyntaxNode> nodes) {
            this.nodes = nodes;
        }

        HlslCode readAll() {
            StringBuilder text = new StringBuilder();
            List<HlslCode> values = new ArrayList<>();
            String operator = "";
            while (next < nodes.size()) {
                SyntaxNode node = nodes.get(next);
                if (shapeOfType(node.text()).isPresent()
                        && at(next + 1).isBlank()
                        && at(next + 2).isName()) {
                    text.append(readDeclared());
                } else if (node.isName() || node.isNumber() || node.is("(")) {
                    HlslCode value = readProduct();
                    requireSameMeaning(operator, value.shape());
                    values.add(value);
                    text.append(value.text());
                } else {
                    operator = node.isBlank() ? operator : node.text();
                    text.append(node.text());
                    next++;
                }
            }
            if (values.size() == 1) {
                return values.get(0).withText(text.toString());
            }
            return new HlslCode(text.toString(), HlslCode.widest(values));
        }

        private void requireSameMeaning(String operator, Shape right) {
            require(!operator.equals("*=") || right != Shape.MATRIX, "*= with a matrix");
            require(!operator.matches("[=!]=") || right == Shape.SCALAR, operator + " between vectors or structs");
            require(!operator.equals("?") || right != Shape.STRUCT, "?: between structs");
        }

        /** Reads a type and the name that it declares. */
        private String readDeclared() {
            String type = nodes.get(next).text();
            String name = nodes.get(next + 2).text();
            String text = HlslNames.of(type) + nodes.get(next + 1).text() + HlslNames.of(name);
            next += 3;
            if (at(next).is("(")) {
                functions.put(name, type);
                return text + "(" + readBrackets().text() + ")";
            }
            boolean parameter = kind == Declaration.Kind.FUNCTION;
            String shared = TextureSampling.repeats(name) ? HlslNames.REPEAT_SAMPLER : HlslNames.CLAMP_SAMPLER;
            Variable variable = new Variable(type, at(next).is("["), parameter ? name + "Sampler" : shared);
            variables.put(kind == Declaration.Kind.STRUCT ? declarationName + "." + name : name, variable);
            if (variable.array()) {
                return text + "[" + readBrackets().text() + "]";
            }
            return type.equals("sampler2D") && parameter ? text + ", SamplerState " + variable.sampler() : text;
        }

        private HlslCode readProduct() {
            HlslCode product = readOperand();
            while (at(afterBlank(next)).is("*") || at(afterBlank(next)).is("/")) {
                int end = afterBlank(afterBlank(next) + 1);
                String operator =
                        nodes.subList(next, end).stream().map(SyntaxNode::text).collect(Collectors.joining());
                next = end;
                product = product.times(operator, readOperand());
            }
            return product;
        }

        /** Reads a name, number, call or bracketed expression, with its sign, members and indices. */
        private HlslCode readOperand() {
            if (at(next).is("-") || at(next).is("+")) {
                String sign = nodes.get(next++).text();
                HlslCode operand = readOperand();
                return new HlslCode(sign + operand.text(), operand.shape());
            }
            boolean array = variable(at(next).text()).array();
            HlslCode value = readPrimary();
            while (isPostfix(next)) {
                if (at(next).is("[")) {
                    Shape part = value.shape() == Shape.MATRIX ? Shape.VECTOR : Shape.SCALAR;
                    String indexed = value.text() + "[" + readBrackets().text() + "]";
                    value = array ? value.withText(indexed) : new HlslCode(indexed, part);
                    array = false;
                } else {
                    String member = nodes.get(next++).text();
                    array = value.shape() == Shape.STRUCT
                            && variable(value.type() + member).array();
                    value = member(value, member);
                }
            }
            return value;
        }

        private HlslCode member(HlslCode owner, String member) {
            if (owner.shape() == Shape.STRUCT) {
                return typed(
                        owner.text() + "." + HlslNames.of(member.substring(1)),
                        variable(owner.type() + member).type());
            }
            String swizzle =
                    member.replace('s', 'x').replace('t', 'y').replace('p', 'z').replace('q', 'w');
            return new HlslCode(owner.text() + swizzle, swizzle.length() > ".x".length() ? Shape.VECTOR : Shape.SCALAR);
        }

        private HlslCode readPrimary() {
            if (at(next).is("(")) {
                HlslCode inner = readBrackets();
                return inner.withText("(" + inner.text() + ")");
            }
            String name = nodes.get(next++).text();
            if (at(next).is("(")) {
                SyntaxNode parentheses = nodes.get(next++);
                return call(name, parentheses, isPostfix(next));
            }
            if (shapeOfType(name).isPresent() && at(next).is("[")) {
                // An array's constructor becomes an initializer list.
                next++;
                return new HlslCode("{" + readBrackets().text() + "}", Shape.SCALAR);
            }
            return typed(HlslNames.of(name), variable(name).type());
        }

        private HlslCode readBrackets() {
            return rewrite(nodes.get(next++).children());
        }

        private boolean isPostfix(int index) {
            return at(index).isMember() || at(index).is("[");
        }

        private int afterBlank(int index) {
            return at(index).isBlank() ? index + 1 : index;
        }

        /** Returns a semicolon beyond the end. */
        private SyntaxNode at(int index) {
            return index < nodes.size() ? nodes.get(index) : new SyntaxNode(";", List.of());
        }
    }
}
