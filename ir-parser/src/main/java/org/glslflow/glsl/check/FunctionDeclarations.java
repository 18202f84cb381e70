package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.List;
import org.glslflow.glsl.builtin.BuiltinFunctions;
import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Overload;
import org.glslflow.glsl.sema.Declared;
import org.glslflow.glsl.sema.FunctionSymbol;
import org.glslflow.glsl.sema.FunctionSymbol.Direction;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.Occurrence;
import org.glslflow.glsl.sema.Overloads;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.sema.VariableSymbol;
import org.glslflow.glsl.syntax.Declaration;
import org.glslflow.glsl.syntax.Declarator;
import org.glslflow.glsl.syntax.Name;
import org.glslflow.glsl.syntax.Parameter;
import org.glslflow.glsl.syntax.TypeSpecifier;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Precision;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Storage;
import org.glslflow.ir.Type;
import org.glslflow.origin.Origin;

/** Declares functions from their headers, and checks each against the earlier declarations of its name. */
final class FunctionDeclarations {
    private final CheckContext cx;

    FunctionDeclarations(CheckContext cx) {
        this.cx = cx;
    }

    Declared.Header declare(Declaration.Function node) {
        Name name = node.name();
        QualifierList qualifiers = QualifierList.read(cx, node.returnType().qualifiers());
        TypeSpecifier specifier = node.returnType().specifier();
        Type result = cx.types.declared(specifier);
        Precision precision = cx.precisions.of(qualifiers, result, specifier.origin());
        cx.declarations.check(
                new DeclaredEntity(DeclaredEntity.Position.RESULT, qualifiers, result, specifier.origin()));
        List<VariableSymbol> variables = new ArrayList<>();
        List<FunctionSymbol.Parameter> parameters = new ArrayList<>();
        for (Parameter parameter : node.parameters()) {
            VariableSymbol variable = parameter(parameter, variables, node.body() != null);
            variables.add(variable);
            parameters.add(new FunctionSymbol.Parameter(
                    variable.name(),
                    variable.type(),
                    direction(variable.variable().storage()),
                    variable.variable().precision(),
                    variable.qualifiers()));
        }
        Callee.Signature signature = new Callee.Signature(
                name.text(),
                parameters.stream().map(FunctionSymbol.Parameter::type).toList());
        FunctionSymbol function =
                new FunctionSymbol(signature, result, precision, parameters, node.body() != null, cx.isPrelude());
        if (!name.isMissing()) {
            cx.names.add(name.origin().start(), function, Occurrence.Role.DECLARATION);
            cx.scopes.noteDeclared(function);
            checkName(name, function);
            if (!new Subroutines(cx).declare(function, qualifiers, name)) {
                enter(function, name);
            }
        }
        return new Declared.Header(function, variables, name.origin(), node.origin());
    }

    private static Direction direction(Storage storage) {
        return storage == Storage.IN_PARAMETER
                ? Direction.IN
                : storage == Storage.OUT_PARAMETER ? Direction.OUT : Direction.INOUT;
    }

    private VariableSymbol parameter(Parameter node, List<VariableSymbol> earlier, boolean isDefined) {
        QualifierList qualifiers = QualifierList.read(cx, node.type().qualifiers());
        TypeSpecifier specifier = node.type().specifier();
        if (specifier instanceof TypeSpecifier.Struct && cx.language.isEs()) {
            cx.report(SemanticError.MISPLACED_STRUCT, specifier.origin().first(), "in a parameter list");
        }
        Declarator declarator = node.declarator();
        Name name = declarator == null ? new Name("", specifier.origin()) : declarator.name();
        Type type =
                cx.types.array(cx.types.declared(specifier), declarator == null ? List.of() : declarator.dimensions());
        cx.declarations.check(new DeclaredEntity(DeclaredEntity.Position.PARAMETER, qualifiers, type, name.origin()));
        if (declarator != null && declarator.initializer() != null) {
            cx.report(
                    SemanticError.FORBIDDEN_INITIALIZER,
                    declarator.initializer().origin(),
                    "a parameter");
        }
        boolean isInOut = qualifiers.has("inout")
                || (qualifiers.has("in") && qualifiers.has("out"))
                || (qualifiers.isOpen && qualifiers.is(""));
        Storage storage = isInOut
                ? Storage.INOUT_PARAMETER
                : qualifiers.has("out") ? Storage.OUT_PARAMETER : Storage.IN_PARAMETER;
        VariableSymbol symbol = cx.variables.plain(
                name,
                type,
                storage,
                cx.precisions.of(qualifiers, type, specifier.origin()),
                qualifiers.published,
                VariableSymbol.Kind.ORDINARY,
                false);
        if (!name.isMissing()) {
            cx.scopes.checkUnreserved(name);
            cx.names.add(name.origin().start(), symbol, Occurrence.Role.DECLARATION);
            for (VariableSymbol other : earlier) {
                if (isDefined && other.name().equals(name.text())) {
                    cx.report(other, SemanticError.REDEFINITION, name.origin(), name.text());
                }
            }
        }
        return symbol;
    }

    private void checkName(Name name, FunctionSymbol function) {
        cx.scopes.checkUnreserved(name);
        Symbol other = cx.scopes.getHere(GlobalScope.nameKey(name.text()));
        if (other != null && !Scopes.isReplaceable(other) && !cx.scopes.mayShareNameWithFunction(other)) {
            cx.report(other, SemanticError.REDEFINITION, name.origin(), name.text());
        }
        if (cx.globals.get(BlockRules.nameKey(name.text())) != null) {
            cx.report(SemanticError.REDEFINITION, name.origin(), name.text());
        }
        if (name.text().equals(Routine.MAIN)
                && (!function.parameters().isEmpty() || !Shapes.agree(function.returnType(), Type.VOID))) {
            cx.report(SemanticError.BAD_MAIN, name.origin());
        }
        if (cx.language.isEs() && !cx.isPrelude()) {
            for (Overload builtin : BuiltinFunctions.named(name.text(), cx.language)) {
                if (builtin.parameterTypes().equals(function.signature().parameters())) {
                    cx.report(SemanticError.BUILT_IN_REDEFINITION, name.origin(), name.text(), "declared again");
                } else if (!cx.has(Feature.BUILT_IN_OVERLOADS)) {
                    cx.report(SemanticError.BUILT_IN_REDEFINITION, name.origin(), name.text(), "overloaded");
                }
            }
        }
    }

    private void enter(FunctionSymbol function, Name name) {
        List<FunctionSymbol> overloads = new ArrayList<>(cx.scopes.overloads(name.text()));
        int index = 0;
        while (index < overloads.size() && !isSame(overloads.get(index), function)) {
            index++;
        }
        if (index == overloads.size()) {
            overloads.add(function);
        } else {
            FunctionSymbol earlier = overloads.get(index);
            if (!earlier.isPrelude() && cx.scopes.isGlobal()) {
                compare(earlier, function, name.origin());
            }
            if (earlier.isPrelude() || !earlier.isDefined()) {
                overloads.set(index, function);
            }
        }
        cx.scopes.put(
                Overloads.key(name.text()),
                new Overloads(List.copyOf(overloads)),
                name.origin().end());
    }

    /** Two definitions whose types are unknown may well be different overloads. */
    private static boolean isSame(FunctionSymbol earlier, FunctionSymbol later) {
        return earlier.signature().equals(later.signature()) && !(earlier.isDefined() && isVague(later));
    }

    private static boolean isVague(FunctionSymbol function) {
        return function.signature().parameters().stream()
                .anyMatch(type -> Shapes.isVague(type) || (type instanceof Type.Array array && array.length() < 0));
    }

    private void compare(FunctionSymbol earlier, FunctionSymbol later, Origin origin) {
        if (isVague(later)) {
            return;
        }
        if (!Shapes.agree(earlier.returnType(), later.returnType())) {
            cx.report(SemanticError.RESULT_MISMATCH, origin, earlier);
        } else if (cx.language.isEs() && earlier.precision() != later.precision()) {
            cx.report(SemanticError.PROTOTYPE_MISMATCH, origin, "the precision of its result", earlier);
        } else if (earlier.isDefined() && later.isDefined()) {
            cx.report(SemanticError.FUNCTION_REDEFINITION, origin, earlier);
        } else if (!earlier.isDefined() && !later.isDefined() && !cx.has(Feature.REPEATED_PROTOTYPES)) {
            cx.report(SemanticError.REDEFINITION, origin, earlier);
        }
        for (int i = 0; i < later.parameters().size(); i++) {
            FunctionSymbol.Parameter before = earlier.parameters().get(i);
            FunctionSymbol.Parameter now = later.parameters().get(i);
            if (before.direction() != now.direction()
                    || before.qualifiers().has("const") != now.qualifiers().has("const")
                    || (cx.language.isEs() && before.precision() != now.precision())) {
                cx.report(SemanticError.PROTOTYPE_MISMATCH, origin, "the qualifiers of parameter " + (i + 1), earlier);
            }
        }
    }
}
