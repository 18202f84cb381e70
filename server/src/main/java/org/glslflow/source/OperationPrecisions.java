package org.glslflow.source;

import java.util.IdentityHashMap;
import java.util.List;
import org.glslflow.analysis.Ssa;
import org.glslflow.analysis.Use;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Overload;
import org.glslflow.glsl.builtin.Target;
import org.glslflow.glsl.builtin.Version;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Expr;
import org.glslflow.ir.Op;
import org.glslflow.ir.Place;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Scalar;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.ir.Walk;
import org.jspecify.annotations.Nullable;

/**
 * The precision of each expression of a routine, by the rules of GLSL ES. An operation has that of its most precise operand.
 * A literal and a bool have none, and an operation on nothing else takes the precision of whatever consumes it.
 */
public final class OperationPrecisions {
    private final Ssa ssa;
    private final SourceMap sourceMap;
    private final Language language;
    private final IdentityHashMap<Expr, Precision> own = new IdentityHashMap<>();
    private final IdentityHashMap<Expr, Precision> consumers = new IdentityHashMap<>();

    private boolean isAnyReduced;

    public OperationPrecisions(Ssa ssa, SourceMap sourceMap) {
        this.ssa = ssa;
        this.sourceMap = sourceMap;
        language = sourceMap.language();
        ssa.sites().forEach(site -> visit(site.statement()));
    }

    /** Desktop OpenGL accepts the qualifiers, and ignores them. */
    public static boolean matterIn(Language language) {
        return language.version() == null || language.isEs() || language.target() == Target.VULKAN;
    }

    /** Whether any value is computed in, or goes to, less than full precision. */
    public boolean isAnyReduced() {
        return isAnyReduced;
    }

    /** That at which an expression is evaluated; for a comparison, that at which its operands are compared. */
    public Precision of(Expr expression) {
        Precision precision = own(expression);
        return precision != Precision.NONE ? precision : ofConsumer(expression);
    }

    /** That of the operation, the variable, the parameter or the result that an expression's value goes to. */
    public Precision ofConsumer(Expr expression) {
        return consumers.getOrDefault(expression, Precision.HIGH);
    }

    /** Where nothing states a precision, the hardware's full one is used. */
    public Precision of(Place place) {
        boolean isField = place.path().stream().anyMatch(Place.Field.class::isInstance);
        return orFull(!isField && place.root() instanceof Variable variable ? of(variable) : place.precision());
    }

    private Precision of(Variable variable) {
        if (variable.is(Variable.Trait.CONFIGURED) || (variable.is(Variable.Trait.BUILT_IN) && !language.isEs())) {
            return Precision.HIGH;
        }
        Version version = language.version();
        return variable.name().equals("gl_FragCoord") && version != null && version.number() == 100
                ? Precision.MEDIUM
                : variable.precision();
    }

    private static Precision orFull(Precision precision) {
        return precision == Precision.NONE ? Precision.HIGH : precision;
    }

    private void visit(Stmt statement) {
        for (Expr operand : Walk.operands(statement)) {
            visit(operand, destination(statement, operand));
        }
    }

    private Precision destination(Stmt statement, Expr operand) {
        if (statement instanceof Stmt.Assign assign && assign.value() == operand) {
            return of(assign.target());
        } else if (statement instanceof Stmt.Return) {
            return resultOf(ssa.routine().signature());
        } else if (statement instanceof Stmt.Call call && call.callee() instanceof Callee.Signature callee) {
            FunctionSymbol function = sourceMap.function(callee);
            for (int i = 0; function != null && i < call.arguments().size(); i++) {
                if (call.arguments().get(i).read() == operand) {
                    return orFull(function.parameters().get(i).precision());
                }
            }
        }
        return Precision.HIGH;
    }

    private Precision resultOf(Callee callee) {
        FunctionSymbol function = callee instanceof Callee.Signature signature ? sourceMap.function(signature) : null;
        return function == null ? Precision.HIGH : orFull(function.precision());
    }

    private void visit(Expr expression, Precision consumer) {
        consumers.put(expression, consumer);
        isAnyReduced |= consumer.isReduced() || own(expression).isReduced();
        boolean passesOn = !(expression instanceof Expr.Load)
                && !(expression instanceof Expr.Builtin call && stated(call) != null);
        for (Expr operand : expression.operands()) {
            visit(operand, passesOn && !isBool(operand) ? of(expression) : Precision.HIGH);
        }
    }

    private Precision own(Expr expression) {
        Precision precision = own.get(expression);
        if (precision == null) {
            precision = computed(expression);
            own.put(expression, precision);
        }
        return precision;
    }

    private Precision computed(Expr expression) {
        Precision stated = expression instanceof Expr.Builtin call ? stated(call) : null;
        if (stated != null) {
            return stated;
        } else if (expression instanceof Expr.Literal literal) {
            return ofConstant(literal);
        } else if (expression instanceof Expr.Load load) {
            return load.place().storage() == Storage.TEMPORARY ? ofTemporary(load) : of(load.place());
        } else if (expression instanceof Expr.Unknown
                || (expression instanceof Expr.Extract extract && extract.step() instanceof Place.Field)) {
            return Precision.HIGH;
        }
        boolean followsFirst = expression instanceof Expr.Extract
                || (expression instanceof Expr.Operation operation
                        && (operation.op() == Op.SHIFT_LEFT || operation.op() == Op.SHIFT_RIGHT));
        Precision precision = Precision.NONE;
        for (Expr operand : followsFirst ? expression.operands().subList(0, 1) : expression.operands()) {
            precision = isBool(operand) ? precision : precision.higher(own(operand));
        }
        return precision;
    }

    /** Null for a built-in whose result follows its arguments. */
    private @Nullable Precision stated(Expr.Builtin call) {
        for (Overload overload :
                BuiltinFunctions.named(call.function().name()).stream().limit(1).toList()) {
            if (overload.precision() != Precision.NONE) {
                return language.isEs() ? overload.precision() : Precision.HIGH;
            }
        }
        boolean readsHandle =
                !call.operands().isEmpty() && call.operands().get(0).type() instanceof Type.Handle;
        return readsHandle ? orFull(own(call.operands().get(0))) : null;
    }

    /** The IR has folded the named constants, each of which has a precision of its own. */
    private Precision ofConstant(Expr.Literal literal) {
        Precision precision = Precision.NONE;
        for (Symbol symbol : literal.provenance() == Expr.Provenance.LITERAL
                ? List.<Symbol>of()
                : sourceMap.symbolsIn(literal.origin())) {
            if (symbol instanceof VariableSymbol constant) {
                precision = precision.higher(orFull(of(constant.variable())));
            }
        }
        return precision;
    }

    private Precision ofTemporary(Expr.Load load) {
        Use use = ssa.use(load);
        Stmt source = use == null || !load.place().path().isEmpty()
                ? null
                : use.definition().statement();
        if (source instanceof Stmt.Call call) {
            return resultOf(call.callee());
        }
        return source instanceof Stmt.Assign assign ? own(assign.value()) : of(load.place());
    }

    private static boolean isBool(Expr expression) {
        return expression.type() instanceof Type.Numeric type && type.scalar() == Scalar.BOOL;
    }
}
