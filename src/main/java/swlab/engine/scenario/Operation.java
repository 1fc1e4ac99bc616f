package swlab.engine.scenario;

import swlab.engine.value.Element;

/**
 * One push or pop. Afterwards the window holds the arrivals from {@code first} up to but not including {@code end}.
 *
 * @param number its place in the run, from 1
 * @param element what entered or left
 * @param automatic whether it is a pop that the next push caused
 */
public record Operation(int number, boolean isPush, Element element, boolean automatic, int first, int end) {
    /** Returns the word that scenarios and JSON use for it. */
    public String verb() {
        return isPush ? "push" : "pop";
    }
}
