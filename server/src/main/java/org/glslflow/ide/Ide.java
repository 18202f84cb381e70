package org.glslflow.ide;

import java.net.URI;
import java.util.List;
import java.util.Objects;
import org.glslflow.engine.Engine;
import org.glslflow.ide.api.Features;
import org.glslflow.ide.api.Outline;
import org.glslflow.ide.context.SettingsFeatures;
import org.glslflow.ide.dump.DumpFeatures;
import org.glslflow.ide.names.Named;
import org.glslflow.ide.names.SearchTarget;
import org.glslflow.ide.navigate.SymbolSearch;
import org.glslflow.text.Position;
import org.glslflow.text.Text;
import org.glslflow.workspace.Disk;
import org.glslflow.workspace.FileKind;
import org.glslflow.workspace.Options;
import org.glslflow.workspace.Workspace;

/** A workspace, its engine, and the features of each document in it. It is used by one thread at a time. */
public final class Ide {
    /** Only reserved, not used. It lets the engine recurse over trees as deep as its limits allow. */
    private static final long STACK_BYTES = 256L << 20;

    private final Workspace workspace;
    private final Engine engine;

    public Ide(Options options, Disk disk) {
        workspace = new Workspace(options, disk);
        engine = new Engine(workspace);
    }

    /** A thread that the engine can run on. */
    public static Thread newThread(Runnable work) {
        return new Thread(null, work, "glslflow", STACK_BYTES);
    }

    public static String version() {
        return Objects.requireNonNullElse(Ide.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    public Workspace workspace() {
        return workspace;
    }

    public Engine engine() {
        return engine;
    }

    /** Empty if the document is neither open nor on disk. */
    public Text text(URI uri) {
        Text text = workspace.text(uri);
        return text != null ? text : Text.of("");
    }

    /** Lets go of an open document, and of what was computed for it. Returns whether unsaved edits went with it. */
    public boolean close(URI uri) {
        boolean wasUnsaved = workspace.close(uri);
        engine.forgetClosed();
        return wasUnsaved;
    }

    public Features features(URI uri) {
        engine.focusOn(uri);
        return switch (workspace.kind(uri)) {
            case GLSL, HOST -> new GlslFeatures(engine, engine.document(uri));
            case DUMP -> new DumpFeatures(engine, uri);
            case SETTINGS -> new SettingsFeatures(uri, text(uri));
        };
    }

    /** Whether the uses of the name at a position cannot be in any other file, whatever those hold. */
    public boolean isConfined(URI uri, Position position) {
        FileKind kind = workspace.kind(uri);
        if (kind != FileKind.GLSL && kind != FileKind.HOST) {
            return true;
        }
        Named named = Named.at(engine.document(uri), position);
        return named == null || new SearchTarget(named).isConfined(engine);
    }

    /** The top-level declarations in the workspace whose names match. */
    public List<Outline> symbols(String query, Runnable checkpoint) {
        return SymbolSearch.of(engine, query, checkpoint);
    }
}
