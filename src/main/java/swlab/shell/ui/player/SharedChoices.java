package swlab.shell.ui.player;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import swlab.engine.lane.Listing;
import swlab.engine.lane.program.PlainProgram;
import swlab.shell.ui.kit.Settings;

/** The choices that the playground and Present have in common, whatever is running. They survive a restart. */
public final class SharedChoices {
    private static final List<String> LANGUAGES =
            List.of(Listing.PSEUDOCODE, PlainProgram.PYTHON, PlainProgram.JAVA, Listing.JAVA);

    private SharedChoices() {}

    /** The language of the listing. */
    public static ObjectProperty<String> codeLanguage(Settings settings) {
        return settings.choice("view.code", LANGUAGES);
    }

    /** Goes round pseudocode, Python and Java. */
    static void nextCodeLanguage(Settings settings) {
        ObjectProperty<String> language = codeLanguage(settings);
        language.set(
                switch (language.get()) {
                    case Listing.PSEUDOCODE -> PlainProgram.PYTHON;
                    case PlainProgram.PYTHON -> PlainProgram.JAVA;
                    default -> Listing.PSEUDOCODE;
                });
    }

    /** Gives a player the speed that was last chosen, and keeps its changes. */
    public static void keepSpeed(Settings settings, Stepper<?> player) {
        recallSpeed(settings, player);
        player.speed().addListener((property, old, now) -> settings.remember("view.speed", now.toString()));
    }

    public static void recallSpeed(Settings settings, Stepper<?> player) {
        Stepper.SPEEDS.stream()
                .filter(speed -> speed.toString().equals(settings.recall("view.speed")))
                .forEach(player.speed()::set);
    }
}
