package org.glslflow.workspace;

import com.google.gson.JsonParseException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;

/** Editors spell one file's URI in several ways, and the engine needs the one that {@link Path#toUri} gives. */
public final class Uris {
    private Uris() {}

    public static URI canonical(String spelling) {
        URI uri = parse(spelling);
        try {
            return "file".equalsIgnoreCase(uri.getScheme())
                    ? Path.of(uri).normalize().toUri()
                    : uri;
        } catch (IllegalArgumentException | FileSystemNotFoundException e) {
            // It names no file of this system, such as a Windows share, but its open buffer still works.
            return uri;
        }
    }

    /** Also takes the characters that some editors leave unescaped, such as spaces and brackets. */
    private static URI parse(String spelling) {
        StringBuilder escaped = new StringBuilder();
        byte[] bytes = spelling.replaceAll("%(?!\\p{XDigit}{2})", "%25").getBytes(StandardCharsets.UTF_8);
        for (byte b : bytes) {
            if (b <= ' ' || "\"<>[\\]^`{|}".indexOf(b) >= 0) {
                escaped.append(String.format("%%%02X", b));
            } else {
                escaped.append((char) b);
            }
        }
        try {
            return new URI(escaped.toString());
        } catch (URISyntaxException e) {
            throw new JsonParseException("`" + spelling + "` is not a URI", e);
        }
    }
}
