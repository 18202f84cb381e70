package org.glslflow.glsl.check;

import org.glslflow.glsl.builtin.Feature;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.builtin.Stage;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.sema.NameIndex;
import org.glslflow.glsl.sema.Symbol;
import org.glslflow.glsl.syntax.SyntaxTree;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;

/** The state of one check of one chunk, and the parts of the checker, which reach each other through it. */
final class CheckContext {
    final Chunk chunk;
    final Language language;
    final GlobalScope.Access globals;
    final NameIndex.Builder names = new NameIndex.Builder();
    final Usage usage = new Usage();
    final Reporter reporter;
    final Scopes scopes;
    final ImplicitConversions conversions;
    final ConstantExpressions constants;
    final Types types;
    final SmallTypes smallTypes;
    final Specializations specializations;
    final Precisions precisions;
    final AccessRules accesses;
    final Expressions expressions;
    final Declarations declarations;
    final Variables variables;
    final Structs structs;
    final FunctionDeclarations functions;

    /** Whether the statement being checked may run other than exactly once in {@code main}. */
    boolean isInControlFlow;

    CheckContext(Chunk chunk, SyntaxTree tree, GlobalScope.Access globals) {
        this.chunk = chunk;
        this.language = chunk.language();
        this.globals = globals;
        reporter = new Reporter(chunk, tree.problems(), globals);
        scopes = new Scopes(this);
        conversions = new ImplicitConversions(this);
        constants = new ConstantExpressions(this);
        types = new Types(this);
        specializations = new Specializations(this);
        smallTypes = new SmallTypes(this);
        precisions = new Precisions(this);
        accesses = new AccessRules(this);
        expressions = new Expressions(this);
        declarations = new Declarations(this);
        variables = new Variables(this);
        structs = new Structs(this);
        functions = new FunctionDeclarations(this);
    }

    boolean has(Feature feature) {
        return feature.isIn(language);
    }

    /** Whether the stage is known to be this one. */
    boolean isIn(Stage stage) {
        return language.stage() == stage;
    }

    /** Unlike {@link #has}, this is false without a {@code #version}, unless a line asks for it. */
    boolean enables(String extension) {
        return language.extensions().contains(extension);
    }

    boolean isPrelude() {
        return chunk.isPrelude();
    }

    void report(SemanticError kind, Origin origin, Object... arguments) {
        reporter.report(chunk.problem(kind, origin, arguments));
    }

    /** Reports a problem with a note at an earlier declaration. */
    void report(Symbol earlier, SemanticError kind, Origin origin, Object... arguments) {
        Problem problem = chunk.problem(kind, origin, arguments);
        Span span = earlier.span();
        reporter.report(
                span == null
                        ? problem
                        : problem.with(new Problem.Note(span, Reporter.quote(earlier.name()) + " is declared here")));
    }

    boolean require(Feature feature, Origin origin) {
        return require(feature, feature.description, origin);
    }

    boolean require(Feature feature, String what, Origin origin) {
        return reporter.require(feature.gate(), what, origin);
    }
}
