package swlab.feature.bench;

import swlab.engine.input.WindowSize;
import swlab.engine.text.Messages;

/** One table of a comparison: one input, by its id, as one type of value in one window. */
public record Workload(String input, ValueType type, String window) {
    public WindowSize size() {
        return WindowSize.parse(window);
    }

    /** How many generated values the window holds. They arrive one second apart, as in a scenario. */
    public int generatedWindow() {
        return Plan.generatedWindow(window);
    }

    public String windowTitle() {
        return windowTitle(window);
    }

    public static String windowTitle(String window) {
        return WindowSize.parse(window) instanceof WindowSize.Count count ? Messages.count(count.values()) : window;
    }
}
