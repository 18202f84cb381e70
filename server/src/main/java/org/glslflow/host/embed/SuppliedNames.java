package org.glslflow.host.embed;

import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glslflow.text.Text;

/** The names that a program spells as it would in order to give a shader a macro, a replacement or an include. */
public final class SuppliedNames {
    private static final Pattern NAME = Pattern.compile("[\\w./-]+");
    private static final Pattern DEFINITION = Pattern.compile("(?:\\s|\\\\n)*+(?:#\\s*define\\s+|-D)(\\w+)[^;]*");

    private final Set<String> spelled = new HashSet<>();
    private final Set<String> defines = new HashSet<>();
    private final Set<String> files = new HashSet<>();

    public SuppliedNames(URI program, Text lines) {
        String text = lines.toString();
        for (List<OuterToken> tokens : OuterScanner.scan(EmbeddedShaders.languageOf(program), text, 0, text.length())) {
            Set<Integer> tables = new HashSet<>();
            for (int i = 1; i + 1 < tokens.size(); i++) {
                OuterToken before = tokens.get(i - 1);
                OuterToken token = tokens.get(i);
                OuterToken.Literal literal = token.literal();
                String word = literal == null ? token.text() : text.substring(literal.start(), literal.end());
                boolean followsDefines = i > 1 && tokens.get(i - 2).is("defines");
                boolean startsEntry = before.is("{") || before.is(",") || before.is("(");
                if (followsDefines && token.is("{")) {
                    tables.add(token.start());
                } else if ((followsDefines && (before.is(".") || before.is("[")))
                        || (startsEntry && tables.contains(token.enclosing()))) {
                    defines.add(word);
                }
                if (literal != null) {
                    addString(word);
                } else if (startsEntry
                        && (tokens.get(i + 1).is(":") || tokens.get(i + 1).is("="))) {
                    spelled.add(word);
                }
            }
        }
    }

    private void addString(String content) {
        Matcher definition = DEFINITION.matcher(content);
        if (definition.matches()) {
            spelled.add(definition.group(1));
        } else if (content.indexOf('\n') < 0) {
            files.add(content.substring(Math.max(content.lastIndexOf('/'), content.lastIndexOf('\\')) + 1));
            if (NAME.matcher(content).matches()) {
                spelled.add(content);
            }
        }
    }

    /** Whether it is a whole string, a key, a keyword argument, or what a string defines. */
    public boolean has(String name) {
        return spelled.contains(name);
    }

    /** Whether it is a key of a table that is called {@code defines}. */
    public boolean defines(String name) {
        return defines.contains(name);
    }

    /** Whether a string is the name of this file, or a path that ends in it. */
    public boolean loads(String file) {
        return files.contains(file);
    }
}
