package swlab.engine.playback.floats;

import swlab.engine.exact.Accuracy;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;

/** How the error chart measures an error. */
public enum Unit {
    RELATIVE,
    ABSOLUTE;

    public String title() {
        return Messages.of(Unit.class).get("unit." + name());
    }

    /** Missing a true result of 0 counts as a relative error of 100%. */
    double of(Accuracy accuracy) {
        double absolute = accuracy.absolute();
        return this == ABSOLUTE || Double.isInfinite(absolute)
                ? absolute
                : Double.isFinite(accuracy.relative()) ? accuracy.relative() : 1;
    }

    String label(double error) {
        return this == RELATIVE && error >= 1e-4 && error <= 10
                ? Digits.rounded(100 * error, 1) + "%"
                : Digits.rounded(error, 1);
    }
}
