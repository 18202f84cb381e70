package org.glslflow.uniformity;

import java.util.List;

/**
 * What a function's callers need to know, in terms of its parameters.
 *
 * @param result for each cell
 * @param parameters for each cell of each parameter, what it holds at the end
 * @param discards what decides whether it discards
 * @param steering the parameters that decide who reaches a derivative or a barrier in it
 */
record Contract(List<Dependence> result, List<List<Dependence>> parameters, Dependence discards, long steering) {
    static final Contract UNKNOWN = new Contract(List.of(), List.of(), Dependence.CONSTANT, 0);

    /** What decides who reaches a derivative or a barrier in a call with these arguments. */
    Dependence steeredBy(List<Dependence> arguments) {
        return new Dependence(Dependence.Level.CONSTANT, "", steering).given(arguments);
    }

    Dependence result(int cell) {
        return cell < result.size() ? result.get(cell) : Dependence.UNKNOWN;
    }

    Dependence parameter(int position, int cell) {
        return position < parameters.size() && cell < parameters.get(position).size()
                ? parameters.get(position).get(cell)
                : Dependence.UNKNOWN;
    }
}
