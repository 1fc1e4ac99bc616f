package swlab.ui.formula;

import java.util.List;
import swlab.aggregation.formula.Template;
import swlab.ui.kit.Settings;
import swlab.ui.player.Workspace;

/** Keeps the formulas that ran last, so that the editor still has them after a built-in aggregation was tried. */
public final class LastFormulas {
    private static final String KEY = "formulas";

    private LastFormulas() {}

    public static void follow(Settings settings, Workspace workspace) {
        Runnable remember = () -> {
            List<String> formulas = workspace.scenario().formulas();
            if (!formulas.isEmpty()) {
                settings.remember(KEY, String.join("\n", formulas));
            }
        };
        workspace.player().playback().addListener((property, old, now) -> remember.run());
        remember.run();
    }

    /** A sum, if none have run yet. */
    static List<String> recall(Settings settings) {
        List<String> kept = settings.recall(KEY).lines().toList();
        return kept.isEmpty() ? Template.SUM.formulas() : kept;
    }
}
