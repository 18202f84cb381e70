package org.glslflow.glsl.check;

import java.util.List;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.TypedExpr;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Op;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.origin.Origin;

/**
 * Values that depend on a specialisation constant, and so are fixed only when a pipeline is made. SPIR-V can compute them
 * with integer operators, selections and constructors alone, and cannot treat an array of such a length as a whole.
 */
final class Specializations {
    private final CheckContext cx;
    private int mentions;

    private record Derived(Variable constant) {}

    Specializations(CheckContext cx) {
        this.cx = cx;
    }

    private static GlobalScope.Key<Boolean> key(VariableSymbol constant) {
        return new GlobalScope.Key<>(Boolean.class, new Derived(constant.variable()));
    }

    /** How many times such a value has been named so far. An expression depends on one if checking it raises this. */
    int mentions() {
        return mentions;
    }

    void noteMention(VariableSymbol symbol) {
        mentions += isSpecialized(symbol) ? 1 : 0;
    }

    /** Notes a constant that is computed from others. */
    void declare(VariableSymbol symbol, TypedExpr initializer) {
        if (symbol.kind() == VariableSymbol.Kind.CONSTANT && isSpecialized(initializer)) {
            cx.scopes.put(key(symbol), true, 0);
        }
    }

    private boolean isSpecialized(VariableSymbol symbol) {
        return symbol.kind() == VariableSymbol.Kind.CONSTANT
                ? symbol.value() == null && cx.scopes.get(key(symbol)) != null
                : symbol.qualifiers().layout("constant_id") != null;
    }

    private boolean isSpecialized(TypedExpr node) {
        if (mentions == 0 || node.constant() != null) {
            return false;
        }
        return node instanceof TypedExpr.Name name
                ? isSpecialized(name.symbol())
                : ConstantExpressions.operands(node).stream().anyMatch(this::isSpecialized);
    }

    /** Whether a node whose operands are constant has to wait until the shader runs all the same. */
    boolean needsRunTime(TypedExpr node, List<TypedExpr> operands) {
        return mentions > 0 && operands.stream().anyMatch(operand -> !canTake(node, operand) && isSpecialized(operand));
    }

    private static boolean canTake(TypedExpr node, TypedExpr operand) {
        Op op = node instanceof TypedExpr.Operation operation ? operation.op() : null;
        if (node instanceof TypedExpr.Conversion || op == Op.CONSTRUCT) {
            return !(node.type() instanceof Type.Numeric) || isFloat(node.type()) == isFloat(operand.type());
        }
        return op != null ? op == Op.SELECT || !isFloat(operand.type()) : !(node instanceof TypedExpr.Call);
    }

    private static boolean isFloat(Type type) {
        return type instanceof Type.Numeric numeric && numeric.scalar().isFloat();
    }

    private static boolean hasSpecializedLength(Type type) {
        return type instanceof Type.Array array && array.length() == Type.Array.SPECIALIZED_LENGTH;
    }

    /** {@code use} is an assignment, a comparison or an initialiser. */
    void checkWholeValue(Type type, String use, Origin origin) {
        if (Shapes.contains(type, Specializations::hasSpecializedLength)
                && !cx.enables("GL_EXT_spec_constant_composites")) {
            cx.report(SemanticError.SPECIALIZED_LENGTH, origin, use);
        }
    }
}
