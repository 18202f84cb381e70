package org.glslflow.ide.complete;

import org.glslflow.engine.GlslDocument;
import org.glslflow.glsl.builtin.LayoutQualifier;
import org.glslflow.glsl.lex.Token;
import org.glslflow.host.Hosts;
import org.glslflow.ide.api.Completions;
import org.glslflow.ide.api.Kind;
import org.glslflow.ide.names.Cursor;
import org.glslflow.ide.names.PrecedingTokens;
import org.glslflow.text.Position;
import org.glslflow.text.Range;

/** Decides what kind of thing can stand at the cursor, and proposes those. */
public final class Completer {
    private Completer() {}

    public static Completions at(GlslDocument document, Position position) {
        Cursor cursor = Cursor.at(document, position);
        if (cursor == null || cursor.surroundings().isInComment()) {
            return Completions.NONE;
        }
        PrecedingTokens text = cursor.surroundings();
        if (Hosts.CONVENTIONS.isInclude(text.directive())) {
            return IncludePaths.complete(cursor);
        }
        Token word = text.word();
        if (word != null && !word.isIdentifier() && !text.directive().equals("version")) {
            return Completions.NONE;
        }
        Range typed = new Range(text.wordRange().start(), position);
        Ranking ranking = new Ranking(document.text().slice(typed));
        if (text.isDirective() && !(text.directive().equals("define") && text.size() > 2)) {
            Directives.propose(cursor, ranking);
        } else if (text.back(1).equals(".")) {
            Members.propose(cursor, ranking);
        } else if (text.isLayoutName()) {
            Vocabulary.of(cursor)
                    .layouts()
                    .forEach(name -> ranking.offer(name, Ranking.Tier.KEYWORD, () -> layout(name)));
        } else {
            SuppliedUniforms.propose(cursor, ranking);
            if (!NamesInScope.isBeingDeclared(cursor)) {
                new NamesInScope(cursor, ranking).propose();
                Templates.propose(cursor, ranking);
            }
        }
        return ranking.best(typed);
    }

    private static Ranking.Proposal layout(String name) {
        boolean takesValue = LayoutQualifier.named(name).stream().allMatch(LayoutQualifier::takesValue);
        return new Ranking.Proposal(
                new Completions.Item(name, Kind.PROPERTY, "", takesValue ? name + " = " : null, () -> ""), false);
    }
}
