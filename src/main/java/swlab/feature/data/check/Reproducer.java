package swlab.feature.data.check;

import swlab.engine.scenario.Scenario;

/**
 * A scenario whose last window shows the fault.
 *
 * @param shrunk false if the fault could not be run, so that this is only the user's first wrong window
 * @param failsInPlayground whether one of its lanes gives the wrong result; otherwise they show the right one
 */
public record Reproducer(
        Scenario scenario,
        int rows,
        int operations,
        double given,
        double expected,
        boolean shrunk,
        boolean failsInPlayground) {}
