package org.glslflow.ide.api;

import java.net.URI;
import java.util.List;
import java.util.Set;
import org.glslflow.edit.Fix;
import org.glslflow.findings.Finding;
import org.glslflow.rewrite.Pass;
import org.glslflow.text.Location;
import org.glslflow.text.Position;
import org.glslflow.text.Range;
import org.glslflow.text.TextEdit;
import org.jspecify.annotations.Nullable;

/**
 * The questions that can be asked about one document as it is now. Each kind of document answers those that make sense
 * for it. An instance serves one request, so it is cheap to make and keeps nothing: results are memoised in the engine.
 *
 * <p>Positions lie inside the text. A {@code checkpoint} is to be run between pieces of long work. It throws when
 * something more urgent waits, and the question is then asked again later.
 */
public interface Features {
    /** Also those inside the files that this document includes. */
    default List<Finding> findings(Runnable checkpoint) {
        return List.of();
    }

    /** As an editor shows them: all in this document. */
    default List<Finding> localFindings(Runnable checkpoint) {
        return findings(checkpoint);
    }

    /** The same, without waiting for what the other {@code #if} configurations add or take away. */
    default List<Finding> localFindingsSoFar(Runnable checkpoint) {
        return localFindings(checkpoint);
    }

    /** False if {@link #localFindingsSoFar} has all there is. */
    default boolean hasOtherConfigurations() {
        return false;
    }

    /** Does ahead of time what the requests that follow an edit at this position are going to need. */
    default void prepare(Position position, Runnable checkpoint) {}

    /** The other documents that the findings depend on. */
    default Set<URI> dependencies() {
        return Set.of();
    }

    /** The code actions on a range. */
    default List<Fix> fixes(Range range, Runnable checkpoint) {
        return List.of();
    }

    /** The source actions. */
    default List<Fix> fileFixes(Runnable checkpoint) {
        return List.of();
    }

    /** The edits that apply these rewrites until nothing changes. */
    default List<TextEdit> fixAll(Set<Pass> passes) {
        return List.of();
    }

    /** What the variables in a range hold, for a terminal. */
    default List<Remark> remarks(Range range) {
        return List.of();
    }

    /** The function that a position is in, for the views of its flow. */
    default @Nullable Focus focus(Position position) {
        return null;
    }

    /** Each shader after passes have run to a fixed point, as IR or as a listing in SSA form. Null if there is none. */
    default @Nullable Optimized optimized(List<Pass> passes, boolean asSsa) {
        return null;
    }

    default @Nullable Hover hover(Position position) {
        return null;
    }

    default Completions completions(Position position) {
        return Completions.NONE;
    }

    default @Nullable CallHelp signatureHelp(Position position) {
        return null;
    }

    default List<Location> definitions(Position position, Runnable checkpoint) {
        return List.of();
    }

    default List<Location> declarations(Position position, Runnable checkpoint) {
        return definitions(position, checkpoint);
    }

    default List<Location> typeDefinitions(Position position) {
        return List.of();
    }

    /** Every mention of the name at this position, in any document. */
    default List<Mention> references(Position position, Runnable checkpoint) {
        return List.of();
    }

    /** The mentions in this document; any others are dropped. */
    default List<Mention> highlights(Position position, Runnable checkpoint) {
        return references(position, checkpoint);
    }

    /** The function that is named at this position. */
    default @Nullable Outline function(Position position) {
        return null;
    }

    default List<CallSites> callers(Position position, Runnable checkpoint) {
        return List.of();
    }

    default List<CallSites> callees(Position position) {
        return List.of();
    }

    /**
     * The name that a rename at this position would change.
     *
     * @throws Refusal if it cannot be renamed
     */
    default @Nullable Range renameRange(Position position) {
        return null;
    }

    /** Gives the name at this position another, or throws a {@link Refusal} if that would change what the code means. */
    default @Nullable Renaming rename(Position position, String name, Runnable checkpoint) {
        return null;
    }

    default List<Outline> outline() {
        return List.of();
    }

    default List<Link> links() {
        return List.of();
    }

    /** Null if what an edit changes is not kept track of. */
    default @Nullable Revision revision() {
        return null;
    }

    /** In order, and at least those in {@code range}. */
    default List<SemanticToken> semanticTokens(Range range, Runnable checkpoint) {
        return List.of();
    }

    default List<Inlay> inlays(Range range, Runnable checkpoint) {
        return List.of();
    }

    default List<Fold> folds() {
        return List.of();
    }

    /** Ever larger ranges around a position, each inside the next. */
    default List<Range> selections(Position position) {
        return List.of();
    }

    default List<Swatch> swatches(Runnable checkpoint) {
        return List.of();
    }

    /** How to spell the colour literal at {@code swatch.range()} so that it has the swatch's colour. */
    default @Nullable String spell(Swatch swatch) {
        return null;
    }

    /**
     * The edits that format the lines in {@code range}.
     *
     * @param indent one level as the editor would type it, for when the settings name none; null outside an editor
     */
    default List<TextEdit> format(Range range, @Nullable String indent) {
        return List.of();
    }
}
