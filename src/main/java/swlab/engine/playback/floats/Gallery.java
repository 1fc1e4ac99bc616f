package swlab.engine.playback.floats;

import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.text.Messages;
import swlab.engine.text.Resources;

/** The example scenarios in which floats misbehave. */
public enum Gallery {
    ZEROS("drift"),
    SPIKE("float-drift"),
    TWO_SPIKES("float-two-spikes"),
    NOT_FINITE("float-nan"),
    VARIANCE("float-variance"),
    PRICES("float-prices"),
    TWO_STACK("float-two-stack"),
    SINGLE("float-32-bit");

    private final String stem;

    Gallery(String stem) {
        this.stem = stem;
    }

    public String file() {
        return stem + ".swl";
    }

    /** Short enough for a button. */
    public String title() {
        return Messages.of(Gallery.class).get("gallery." + name());
    }

    public Scenario scenario() {
        return ScenarioReader.read(Resources.text(Gallery.class, "/lessons/examples/" + file()), file());
    }
}
