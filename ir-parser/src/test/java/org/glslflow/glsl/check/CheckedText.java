package org.glslflow.glsl.check;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.glslflow.glsl.builtin.Language;
import org.glslflow.glsl.pp.Chunk;
import org.glslflow.glsl.pp.Preprocessed;
import org.glslflow.glsl.sema.Body;
import org.glslflow.glsl.sema.ChunkSummary;
import org.glslflow.glsl.sema.Declared;
import org.glslflow.glsl.sema.GlobalScope;
import org.glslflow.glsl.syntax.Parser;
import org.glslflow.glsl.syntax.SyntaxTree;
import org.glslflow.origin.Problem;

/** A whole shader, checked from scratch. */
record CheckedText(
        Preprocessed text, List<Declared> declarations, List<Body> bodies, GlobalScope scope, List<Problem> problems) {
    static CheckedText of(String source, Language language) {
        return of(Preprocessed.of(source, language));
    }

    static CheckedText of(Preprocessed text) {
        List<Declared> declarations = new ArrayList<>();
        List<Body> bodies = new ArrayList<>();
        List<Problem> problems = new ArrayList<>(text.problems());
        List<ChunkSummary> summaries = new ArrayList<>();
        GlobalScope scope = GlobalScope.EMPTY;
        for (Chunk chunk : text.chunks()) {
            SyntaxTree tree = Parser.parse(chunk);
            GlobalScope.Access access = scope.access();
            Declared declared = Checker.declare(chunk, tree, access);
            scope = access.finish().applyTo(scope);
            Body body = Checker.checkBody(chunk, tree, declared, scope.access());
            declarations.add(declared);
            bodies.add(body);
            Stream.of(tree.problems(), declared.problems(), body.problems()).forEach(problems::addAll);
            summaries.addAll(List.of(declared.summary(), body.summary()));
        }
        for (UnitCheck.Fault fault : UnitCheck.run(summaries)) {
            int index = fault.summary() / 2;
            problems.add(fault.problem(
                    text.chunks().get(index),
                    fault.summary() % 2 == 0
                            ? declarations.get(index).names()
                            : bodies.get(index).names()));
        }
        return new CheckedText(text, declarations, bodies, scope, problems);
    }
}
