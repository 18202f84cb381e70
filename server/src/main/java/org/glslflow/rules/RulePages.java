package org.glslflow.rules;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.glslflow.findings.GlobalUseCounts;
import org.jspecify.annotations.Nullable;

/** The rules' documentation. It is installed with the program, so a finding's link works offline and fits the version. */
public final class RulePages {
    /** How far {@code docs} may be above the jar: one folder in an installation, and more in a checkout. */
    private static final int LEVELS = 5;

    private static final @Nullable Path FOLDER = find();

    private RulePages() {}

    /** Null for the front end's problems, whose messages say it all. */
    public static @Nullable URI of(String code) {
        return FOLDER == null || !Rules.codes().contains(code)
                ? null
                : FOLDER.resolve(code + ".md").toUri();
    }

    /** The first paragraph of a code's page, as plain text. */
    public static String summary(String code) {
        URI page = of(code);
        try {
            return page == null
                    ? "A fault in the shader's text: " + code.replace('-', ' ') + "."
                    : Files.readString(Path.of(page))
                            .split("\\R\\R", 3)[1]
                            .replaceAll("\\s+", " ")
                            .replaceAll("\\[([^]]*)]\\([^)]*\\)", "$1");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Path find() {
        Path folder;
        try {
            folder = Path.of(RulePages.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            return null;
        }
        for (int level = 0; folder != null && level <= LEVELS; level++, folder = folder.getParent()) {
            Path pages = folder.resolve("docs").resolve("rules");
            if (Files.isRegularFile(pages.resolve(GlobalUseCounts.UNUSED_INTERFACE + ".md"))) {
                return pages;
            }
        }
        return null;
    }
}
