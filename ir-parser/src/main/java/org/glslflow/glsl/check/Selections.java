package org.glslflow.glsl.check;

import java.util.List;
import org.glslflow.glsl.builtin.BuiltinStruct;
import org.glslflow.glsl.builtin.BuiltinStructs;
import org.glslflow.glsl.builtin.BuiltinType;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Gate;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.sema.FieldSymbol;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Qualifiers;
import org.glslflow.glsl.sema.StructSymbol;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Expression;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.ir.Constant;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Swizzle;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.jspecify.annotations.Nullable;

/** Fields, swizzles, indices and {@code length()}. */
final class Selections {
    private static final String LETTERS = "xyzwrgbastpq";

    private final CheckContext cx;

    Selections(CheckContext cx) {
        this.cx = cx;
    }

    TypedExpr member(Expression.Member member) {
        TypedExpr base = cx.expressions.operand(member.receiver());
        Name name = member.member();
        TypedExpr selected = null;
        if (!name.isMissing() && !Shapes.isUnknown(base.type())) {
            selected = base.type() instanceof Type.Numeric vector && !vector.isMatrix()
                    ? swizzle(base, vector, name, member.origin())
                    : field(base, name, member.origin());
        } else {
            cx.structs.declaration(base.type()); // Completion after the dot will ask the index for the struct.
        }
        return selected == null
                ? Expressions.unknown(List.of(base), member.origin())
                : ConstantExpressions.fold(selected);
    }

    private @Nullable TypedExpr swizzle(TypedExpr base, Type.Numeric vector, Name name, Origin origin) {
        String letters = name.text();
        int[] components = new int[letters.length()];
        for (int i = 0; i < components.length; i++) {
            int found = LETTERS.indexOf(letters.charAt(i));
            components[i] = found % 4;
            if (found < 0) {
                cx.reporter.report(unknownField(vector, name));
                return null;
            } else if (components[i] >= vector.rows()) {
                cx.report(SemanticError.BAD_SWIZZLE, name.origin(), vector, letters.charAt(i));
                return null;
            } else if (found / 4 != LETTERS.indexOf(letters.charAt(0)) / 4) {
                cx.report(SemanticError.MIXED_SWIZZLE, name.origin(), letters);
                return null;
            }
        }
        if (components.length > 4) {
            cx.report(SemanticError.LONG_SWIZZLE, name.origin());
            return null;
        }
        if (components.length > 1) {
            cx.smallTypes.require(vector, "swizzles of", name.origin());
        }
        if (vector.isScalar()) {
            cx.require(Feature.PACK_420, "swizzles of scalars", name.origin());
        }
        return new TypedExpr.Swizzled(
                base, Swizzle.of(components), Type.Numeric.vector(vector.scalar(), components.length), origin);
    }

    private @Nullable TypedExpr field(TypedExpr base, Name name, Origin origin) {
        StructSymbol struct = cx.structs.declaration(base.type());
        FieldSymbol field = struct == null ? null : struct.field(name.text());
        if (struct == null || field == null) {
            if ((struct == null || struct.isComplete()) && cx.reporter.isFirst(List.of(base.type(), name.text()))) {
                Problem problem = unknownField(base.type(), name);
                List<String> fields = struct == null
                        ? List.of()
                        : struct.fields().stream().map(FieldSymbol::name).toList();
                cx.reporter.report(
                        NearNames.withRepairs(problem, name.text(), cx.chunk.editableSpan(name.origin()), fields));
            }
            return null;
        }
        BuiltinStruct builtin = struct.span() == null ? BuiltinStructs.named(struct.name()) : null;
        if (builtin != null) {
            cx.reporter.require(
                    builtin.members().getOrDefault(name.text(), Gate.OPEN), Reporter.quote(name.text()), name.origin());
        }
        cx.names.add(name.origin().start(), field, Occurrence.Role.READ);
        boolean isIndirect = struct.kind() == StructSymbol.Kind.BUFFER_REFERENCE;
        return new TypedExpr.Field(
                isIndirect ? new TypedExpr.Dereference(base, struct.struct(), base.origin()) : base, field, origin);
    }

    private Problem unknownField(Type type, Name name) {
        return cx.chunk
                .problem(SemanticError.UNKNOWN_FIELD, name.origin(), type, name.text())
                .advising(Advice.onField(type, name.text()));
    }

    TypedExpr index(Expression.Index node) {
        TypedExpr base = cx.expressions.operand(node.base());
        TypedExpr index = cx.expressions.integer(cx.expressions.valueInPassing(node.index()), "an index");
        Type type = base.type();

        if (type instanceof Type.Array array) {
            checkBounds(index, array.length(), type);
            checkArrayIndex(base, array, index);
            return ConstantExpressions.fold(new TypedExpr.Index(base, index, array.element(), node.origin()));
        } else if (type instanceof Type.Numeric numeric && !numeric.isScalar()) {
            checkBounds(index, Type.lengthOf(type), type);
            cx.smallTypes.require(type, "indices into vectors of", index.origin());
            return ConstantExpressions.fold(new TypedExpr.Index(base, index, numeric.element(), node.origin()));
        } else if (cx.types.isReference(type) && cx.has(Feature.REFERENCE_ARITHMETIC)) {
            return new TypedExpr.Opaque(List.of(base, index), false, type, node.origin());
        } else if (!Shapes.isUnknown(type) && Cooperatives.of(type) == null) {
            cx.report(SemanticError.NOT_INDEXABLE, node.base().origin(), type);
        }
        return Expressions.unknown(List.of(base, index), node.origin());
    }

    private void checkBounds(TypedExpr index, int length, Type type) {
        Long value = ConstantExpressions.integer(index);
        if (value != null && (value < 0 || (length > 0 && value >= length))) {
            cx.report(SemanticError.OUT_OF_BOUNDS, index.origin(), value, type);
        }
    }

    private void checkArrayIndex(TypedExpr base, Type.Array array, TypedExpr index) {
        Long value = ConstantExpressions.integer(index);
        if (value != null) {
            if (Shapes.isUnsized(array) && base instanceof TypedExpr.Name name) {
                if (name.symbol().isBuiltIn()) {
                    checkBounds(
                            index, BuiltinSymbols.lengthLimit(cx, name.symbol().name()), array);
                }
                cx.usage.use(name.symbol(), false, (int) Math.min(value, Integer.MAX_VALUE));
            }
        } else if (Shapes.isUnsized(array)) {
            boolean isOwnVertex = index instanceof TypedExpr.Name name
                    && name.symbol().name().equals("gl_InvocationID")
                    && cx.isIn(Stage.TESS_CONTROL);
            if (!isOwnVertex && !isSizedAtRunTime(base) && !cx.constants.isConstant(index)) {
                cx.report(SemanticError.UNSIZED_USE, index.origin(), "an index that is not constant");
            }
        } else {
            Feature needed = dynamicIndexing(base, array);
            if (needed != null && !cx.has(needed) && !cx.constants.isConstant(index)) {
                cx.require(needed, index.origin());
            }
        }
    }

    private boolean isSizedAtRunTime(TypedExpr array) {
        VariableSymbol root = AccessRules.variable(array);
        if (isBeforeEndOfBuffer(array, root)) {
            return false;
        }
        if (root == null
                || cx.language.version() == null
                || (cx.isIn(Stage.MESH) && root.qualifiers().has("out"))) {
            return true;
        }
        boolean isResource =
                root.qualifiers().has("uniform") || root.qualifiers().has("buffer");
        boolean isBufferMember = root.qualifiers().has("buffer")
                && !(array instanceof TypedExpr.Name && root.kind() == VariableSymbol.Kind.BLOCK_INSTANCE);
        return isBufferMember
                || (isResource && cx.has(Feature.DESCRIPTOR_ARRAYS))
                || root.variable().storage() == Storage.UNKNOWN;
    }

    /** Such a member takes its size from its highest constant index. */
    private boolean isBeforeEndOfBuffer(TypedExpr array, @Nullable VariableSymbol root) {
        if (array instanceof TypedExpr.Field member
                && (root == null || root.qualifiers().has("buffer"))) {
            List<Type.Struct.Field> fields = member.field().owner().fields();
            return !fields.get(fields.size() - 1).name().equals(member.field().name());
        }
        return array instanceof TypedExpr.Name name
                && name.symbol().kind() == VariableSymbol.Kind.BLOCK_MEMBER
                && cx.globals.get(BlockRules.innerArrayKey(name.symbol().name())) != null;
    }

    /** What a language needs if this array is to take an index that is not constant. */
    private @Nullable Feature dynamicIndexing(TypedExpr base, Type.Array array) {
        BuiltinType.Kind kind = Shapes.handleKind(array);
        if (kind == BuiltinType.Kind.SAMPLER || (kind == BuiltinType.Kind.IMAGE && cx.language.isEs())) {
            return Feature.DYNAMIC_SAMPLER_INDEX;
        }
        if (base instanceof TypedExpr.Name name
                && !name.symbol().variable().storage().isLocal()) {
            Qualifiers qualifiers = name.symbol().qualifiers();
            if (name.symbol().kind() == VariableSymbol.Kind.BLOCK_INSTANCE && qualifiers.has("uniform")) {
                return Feature.GPU_SHADER5;
            } else if (name.symbol().kind() == VariableSymbol.Kind.BLOCK_INSTANCE && qualifiers.has("buffer")) {
                return Feature.DYNAMIC_BUFFER_INDEX;
            } else if (cx.isIn(Stage.FRAGMENT)
                    && qualifiers.has("out")
                    && !name.symbol().isBuiltIn()) {
                return Feature.DYNAMIC_OUTPUT_INDEX;
            }
        }
        return null;
    }

    TypedExpr method(Expression.MethodCall call) {
        TypedExpr base = cx.expressions.operand(call.receiver());
        List<TypedExpr> parts = cx.expressions.values(call.arguments());
        Origin name = call.method().origin();
        if (Cooperatives.of(base.type()) != null && call.method().text().equals("length")) {
            return new TypedExpr.Opaque(List.of(base), false, Type.INT, call.origin());
        }
        if (base.type() instanceof Type.Array
                && call.method().text().equals("length64")
                && cx.has(Feature.WIDE_INDICES)) {
            return new TypedExpr.Opaque(List.of(base), false, Type.Numeric.vector(Scalar.INT64, 1), call.origin());
        }
        boolean hasLength = base.type() instanceof Type.Array
                || (base.type() instanceof Type.Numeric numeric && !numeric.isScalar());
        if (hasLength && call.method().text().equals("length") && parts.isEmpty()) {
            return length(base, name, call.origin());
        }
        if (hasLength && call.method().text().equals("length")) {
            cx.report(SemanticError.ARGUMENT_COUNT, name, "no arguments", parts.size(), "length");
        } else if (!Shapes.isUnknown(base.type()) && !call.method().isMissing()) {
            cx.report(
                    SemanticError.UNKNOWN_METHOD,
                    name,
                    base.type(),
                    call.method().text());
        }
        parts.add(0, base);
        return Expressions.unknown(parts, call.origin());
    }

    private TypedExpr length(TypedExpr base, Origin name, Origin origin) {
        int length = Type.lengthOf(base.type());
        cx.require(base.type() instanceof Type.Numeric ? Feature.VECTOR_LENGTH : Feature.ARRAY_VALUES, name);
        // A reference does not know where its buffer ends.
        if (Shapes.isUnsized(base.type())
                && (AccessRules.root(base) instanceof TypedExpr.Dereference
                        || (!isSizedAtRunTime(base) && !cx.has(Feature.LINKED_LENGTHS)))) {
            cx.report(SemanticError.UNSIZED_USE, name, "`length()`");
        }
        TypedExpr.Length node = new TypedExpr.Length(base, origin);
        VariableSymbol root = AccessRules.variable(base);
        boolean isConfigured = root != null && root.variable().is(Variable.Trait.CONFIGURED);
        return length <= 0
                ? node
                : new TypedExpr.Folded(
                        Constant.ofInteger(Scalar.INT, length),
                        isConfigured ? Expr.Provenance.CONFIGURED : Expr.Provenance.NAMED,
                        node);
    }
}
