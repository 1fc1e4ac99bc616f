package swlab.engine.playback.floats;

import swlab.engine.exact.Accuracy;
import swlab.engine.text.Messages;

/** How an error is measured. */
public enum Unit {
    ABSOLUTE,
    ULPS;

    public String title() {
        return Messages.of(Unit.class).get("unit." + name());
    }

    public double of(Accuracy accuracy) {
        return this == ULPS ? accuracy.ulps() : accuracy.absolute();
    }
}
