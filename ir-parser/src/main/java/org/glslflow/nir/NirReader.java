package org.glslflow.nir;

import static org.glslflow.nir.NirParser.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.glslflow.ir.Callee;
import org.glslflow.ir.Routine;
import org.glslflow.ir.Shader;
import org.glslflow.ir.Stmt;
import org.glslflow.ir.Type;
import org.glslflow.ir.Variable;
import org.glslflow.listing.DumpEntity;
import org.glslflow.listing.DumpMessage;
import org.glslflow.listing.DumpTokens;
import org.glslflow.listing.Listing;
import org.glslflow.listing.Malformed;
import org.glslflow.listing.Occurrences;
import org.glslflow.listing.Parsing;
import org.glslflow.listing.Section;
import org.glslflow.origin.Origin;
import org.glslflow.origin.Problem;
import org.glslflow.origin.Span;
import org.jspecify.annotations.Nullable;

/** Reads one shader of NIR. A line that is malformed or cut off becomes opaque, and the rest is kept. */
public final class NirReader {
    /** The name of each temporary that keeps a phi's old value while the other phis of its block are assigned. */
    public static final String SAVED = "<saved>";

    final DumpTokens tokens;
    final Occurrences occurrences;
    final NirVariables declarations;
    final ValueIndex index = new ValueIndex();
    final Set<Origin> regions = new LinkedHashSet<>();

    private final NirScanner scanner;
    private final Map<String, DumpEntity> functions = new HashMap<>();
    private final Set<String> entryPoints = new HashSet<>(Set.of(Routine.MAIN));
    private @Nullable Problem error;

    private NirReader(Section section) {
        scanner = new NirScanner(section);
        tokens = scanner.tokens();
        index.isCutOff = scanner.isCutOff();
        occurrences = new Occurrences(tokens);
        declarations = new NirVariables(tokens, occurrences);
    }

    public static Listing read(Section section) {
        NirReader reader = new NirReader(section);
        Shader shader = reader.shader();
        return new Listing(
                reader.tokens,
                shader,
                reader.occurrences,
                List.copyOf(reader.regions),
                reader.error,
                new NirEditor(reader.tokens, reader.occurrences, reader.declarations, reader.index));
    }

    private Shader shader() {
        if (scanner.isTooDeep()) {
            report(DumpMessage.TOO_DEEP.at(tokens.span(0), Listing.MAX_DEPTH));
            return Listing.NOTHING;
        }
        NirParser parser =
                Parsing.parser(NirParser::new, tokens, RULE_line, start -> NirScanner.endOfLine(tokens, start));
        List<LineContext> lines = parser.shader().lines;
        declareFunctions(lines);
        List<Variable> globals = new ArrayList<>();
        List<Stmt> initializers = new ArrayList<>();
        List<Routine> routines = new ArrayList<>();
        for (LineContext line : lines) {
            try {
                if (line.exception != null) {
                    unexpected(line.exception.getOffendingToken().getTokenIndex());
                } else if (line instanceof DeclareVariableContext declaration) {
                    DumpEntity entity = declarations.declare(declaration, false, Set.of());
                    globals.add(Objects.requireNonNull(entity.variable()));
                    declarations.initializer(declaration, entity).ifPresent(initializers::add);
                } else if (line instanceof FunctionContext function) {
                    routines.add(routine(function));
                } else if (line instanceof PrototypeContext prototype) {
                    nameFunction(prototype.name.getTokenIndex());
                } else {
                    unexpected(line.start.getTokenIndex());
                }
            } catch (Malformed e) {
                report(e.problem());
            }
        }
        int next = parser.getCurrentToken().getTokenIndex();
        if (next < tokens.size()) {
            unexpected(next);
        }
        if (scanner.isCutOff() || routines.isEmpty()) {
            reportCut(routines);
        }
        return new Shader(globals, initializers, routines);
    }

    /** A function is declared where its body is, if it has one. */
    private void declareFunctions(List<LineContext> lines) {
        for (LineContext line : lines) {
            int token = line.start.getTokenIndex() + 1;
            if (line.exception == null && (line instanceof FunctionContext || line instanceof PrototypeContext)) {
                DumpEntity entity = occurrences.declare(DumpEntity.Kind.FUNCTION, token, Parsing.origin(line), null);
                functions.merge(
                        tokens.text(token), entity, (old, later) -> line instanceof FunctionContext ? later : old);
                if (tokens.lineText(token).contains("(entrypoint)")) {
                    entryPoints.add(tokens.text(token));
                }
            }
        }
    }

    private Routine routine(FunctionContext function) {
        String name = nameFunction(function.name.getTokenIndex());
        Origin origin = Parsing.origin(function);
        regions.add(origin);
        List<Stmt> body = BodyReader.read(this, function.statements);
        return new Routine(
                new Callee.Signature(name, List.of()),
                Type.VOID,
                List.of(),
                body,
                Routine.Role.entryPointIf(entryPoints.contains(name)),
                origin);
    }

    private void reportCut(List<Routine> routines) {
        Span all = tokens.section().extent();
        Span last = new Span(all.anchor(), all.endLine(), 0, all.endLine(), all.endColumn());
        report(
                routines.isEmpty()
                        ? DumpMessage.CUT_OFF.at(last)
                        : DumpMessage.CUT_OFF_IN_FUNCTION.at(
                                last, routines.get(routines.size() - 1).name()));
    }

    String nameFunction(int token) {
        DumpEntity function = functions.get(tokens.text(token));
        if (function != null) {
            occurrences.add(token, function);
        }
        return tokens.text(token);
    }

    /** An error at the end of the input is a cut, which is reported last. */
    void unexpected(int token) {
        if (token >= tokens.size()) {
            return;
        }
        report(
                tokens.kind(token) == NEWLINE
                        ? DumpMessage.UNFINISHED.at(tokens.span(NirScanner.lineOf(tokens, token)))
                        : DumpMessage.UNEXPECTED.at(tokens.span(token), tokens.text(token)));
    }

    /** Reports something that a phi needs and that is not there, unless it may have been cut off. */
    void reportMissing(Problem problem) {
        if (!scanner.isCutOff()) {
            report(problem);
        }
    }

    void report(Problem problem) {
        error = error == null ? problem : error;
    }
}
