package org.glslflow.host.embed;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.host.embed.Concatenation.Operand;
import org.glslflow.host.embed.OuterToken.Literal;
import org.glslflow.text.PositionMap;
import org.jspecify.annotations.Nullable;

/**
 * Spells new text so that it can stand inside a literal.
 *
 * @param lineBreak how the author breaks lines there; null if a line end stands for itself
 */
record LiteralQuoting(LiteralForm form, @Nullable String lineBreak, boolean doublesBraces, boolean doublesPercent)
        implements PositionMap.Quoting {
    private static final Pattern TRIM_MARGIN = Pattern.compile("\\s*+\\.trimMargin\\((?:[\\w =]*+\"([^\"]++)\")?");
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");
    private static final Pattern CONTINUED_LINE = Pattern.compile("\\\\n\\\\(?:\r\n?|\n)");
    private static final Pattern PLAIN_JOINT = Pattern.compile("[\\s+\\\\]*");

    /** {@code between} is how the author goes from one literal to the next, if the lines are literals of their own. */
    static LiteralQuoting of(
            String text, Literal literal, @Nullable String between, boolean doublesBraces, boolean doublesPercent) {
        LiteralForm form = literal.form();
        Matcher continued = CONTINUED_LINE.matcher(text).region(literal.start(), literal.end());
        String lineBreak = null;
        Pattern marginPattern = marginOf(text, literal);
        Matcher margin =
                marginPattern == null ? null : marginPattern.matcher(text).region(literal.start(), literal.end());
        if (margin != null && margin.find()) {
            lineBreak = margin.group();
        } else if (form.hasEscapes() && continued.find()) {
            lineBreak = continued.group();
        } else if (form.hasEscapes() && !form.isMultiline()) {
            lineBreak = between != null && between.startsWith("\\n" + form.closing()) ? between : "\\n";
        }
        return new LiteralQuoting(form, lineBreak, doublesBraces, doublesPercent);
    }

    /** A line end with what Kotlin's {@code trimMargin} takes away after it, if that is called on the literal. */
    static @Nullable Pattern marginOf(String text, Literal literal) {
        int after =
                Math.min(text.length(), literal.end() + literal.form().closing().length());
        Matcher call = TRIM_MARGIN.matcher(text).region(after, text.length());
        return call.lookingAt()
                ? Pattern.compile("\r?\n[ \t]*+" + Pattern.quote(Objects.requireNonNullElse(call.group(1), "|")))
                : null;
    }

    /** The text from the {@code \n} that ends one literal to the content of the next, if the literals all have one form. */
    static @Nullable String lineBreakBetween(String text, List<Operand> operands) {
        if (operands.stream()
                        .map(operand -> operand.first().literal())
                        .filter(Objects::nonNull)
                        .map(Literal::form)
                        .distinct()
                        .count()
                > 1) {
            return null;
        }
        String found = null;
        for (int i = 1; i < operands.size(); i++) {
            Literal before = operands.get(i - 1).first().literal();
            Literal after = operands.get(i).first().literal();
            if (before != null
                    && after != null
                    && text.startsWith("\\n", before.end() - 2)
                    && arePlainlyJoined(text, before, after)) {
                found = text.substring(before.end() - 2, after.start());
            }
        }
        return found;
    }

    /** Whether the two have one form, and nothing stands between them but what joins them. */
    static boolean arePlainlyJoined(String text, Literal before, Literal after) {
        LiteralForm form = before.form();
        int start = before.end() + form.closing().length();
        int end = after.start() - form.opening().length() - form.prefix().length();
        return form.equals(after.form())
                && start <= end
                && PLAIN_JOINT.matcher(text).region(start, end).matches();
    }

    @Override
    public @Nullable String spell(String text) {
        String spelled = text;
        if (form.hasEscapes()) {
            String quote = form.closing().substring(0, 1);
            spelled = spelled.replace("\\", "\\\\").replace(quote, "\\" + quote);
        } else if (form.escapes() == LiteralForm.Escapes.DOUBLED_QUOTE) {
            spelled = spelled.replace("\"", "\"\"");
        } else if (text.contains(form.opening().substring(0, 1))
                || (!form.isMultiline() && LINE_END.matcher(text).find())) {
            return null;
        }
        spelled = doublesBraces ? spelled.replace("{", "{{").replace("}", "}}") : spelled;
        spelled = doublesPercent ? spelled.replace("%", "%%") : spelled;
        return lineBreak == null ? spelled : LINE_END.matcher(spelled).replaceAll(Matcher.quoteReplacement(lineBreak));
    }
}
