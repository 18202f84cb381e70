package org.glslflow.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.glslflow.text.Source;
import org.jspecify.annotations.Nullable;

/** What a host supplies when it runs a shader. The host fills it in, and it does not change afterwards. */
public final class Playback {
    /** What a uniform that changes from frame to frame holds. */
    public enum FrameValue {
        /** The width, the height and 1, in pixels. */
        RESOLUTION,
        ASPECT_RATIO,
        TIME,
        TIME_STEP,
        FRAME,
        FRAME_RATE,
        /** The position in pixels, and that of the last click. */
        MOUSE,
        /** The year, the month, the day and the seconds since midnight. */
        DATE,
        /** From 0 to 1 in a second, and back in the next. */
        PROGRESS,
        /** Which of the shader's {@link Round}s this is. */
        ROUND
    }

    /** A side of a buffer, given that of the picture's sides and of the uniforms that it may depend on. */
    @FunctionalInterface
    public interface Side {
        double of(int width, int height, ToDoubleFunction<String> uniforms);
    }

    /**
     * One of several times that a host draws the same shader in a frame.
     *
     * @param target the sampler through which the result is read; empty if there is none
     * @param isPersistent whether the result is kept for the next frame
     */
    public record Round(String target, Side width, Side height, boolean isPersistent, boolean isFloat) {}

    private final List<String> entryInputs = new ArrayList<>();
    private final List<Source> library = new ArrayList<>();
    private final Map<String, FrameValue> frameValues = new HashMap<>();
    private final Map<String, List<Double>> constants = new HashMap<>();
    private final Map<String, String> sizes = new HashMap<>();
    private final List<Channel> channels = new ArrayList<>();
    private final List<String> bufferSamplers = new ArrayList<>();
    private final List<Round> rounds = new ArrayList<>();
    private @Nullable Source macroCall;
    private boolean isOpaque;
    private boolean knowsAllChannels;

    Playback() {}

    Playback calling(String input) {
        entryInputs.add(input);
        return this;
    }

    /** The inputs that its entry point passes to the author's function. */
    public List<String> entryInputs() {
        return entryInputs;
    }

    Playback callingMacro(String resource) {
        macroCall = Preludes.named(resource);
        return this;
    }

    /** The entry point as text, for an author who has written a macro in place of the function that it calls. */
    public @Nullable Source macroCall() {
        return macroCall;
    }

    Playback library(String resource) {
        library.add(Preludes.named(resource));
        return this;
    }

    /** The bodies of the functions that its preludes only declare. */
    public List<Source> library() {
        return library;
    }

    Playback supplying(FrameValue value, String... uniforms) {
        Stream.of(uniforms).forEach(uniform -> frameValues.put(uniform, value));
        return this;
    }

    public @Nullable FrameValue frameValue(String uniform) {
        return frameValues.get(uniform);
    }

    Playback supplying(String uniform, double... numbers) {
        constants.put(uniform, DoubleStream.of(numbers).boxed().toList());
        return this;
    }

    /** The values of its uniforms that do not change. */
    public Map<String, List<Double>> constants() {
        return constants;
    }

    Playback sizeOf(String sampler, String uniform) {
        sizes.put(uniform, sampler);
        return this;
    }

    /** The sampler whose size a uniform holds, if it holds any. */
    public @Nullable String samplerSizedBy(String uniform) {
        return sizes.get(uniform);
    }

    Playback connecting(Channel channel) {
        channels.add(channel);
        return this;
    }

    /** Those besides the channels of the shader's {@link RenderPass}. */
    public List<Channel> channels() {
        return channels;
    }

    Playback readingNextBuffer(String sampler) {
        bufferSamplers.add(sampler);
        return this;
    }

    /** For each buffer in turn, the sampler through which authors usually read it, where nothing says. */
    public List<String> bufferSamplers() {
        return bufferSamplers;
    }

    Playback drawing(Round round) {
        rounds.add(round);
        return this;
    }

    /** Empty if the shader is drawn once. */
    public List<Round> rounds() {
        return rounds;
    }

    Playback opaque() {
        isOpaque = true;
        return this;
    }

    /** Whether the host shows the picture without its alpha. */
    public boolean isOpaque() {
        return isOpaque;
    }

    Playback withAllChannels() {
        knowsAllChannels = true;
        return this;
    }

    /** Whether a sampler with no channel has nothing behind it. */
    public boolean knowsAllChannels() {
        return knowsAllChannels;
    }
}
