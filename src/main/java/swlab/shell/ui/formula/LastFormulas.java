package swlab.shell.ui.formula;

import java.util.List;
import swlab.engine.formula.Template;
import swlab.shell.ui.kit.Settings;
import swlab.shell.ui.kit.UnusedText;
import swlab.shell.ui.player.Workspace;

/** Keeps the formulas that ran last, so that the editor still has them after a built-in aggregation was tried. */
public final class LastFormulas {
    private static final String KEY = "formulas";

    private LastFormulas() {}

    public static void follow(Settings settings, Workspace workspace) {
        Runnable remember = () -> {
            List<String> formulas = workspace.scenario().formulas();
            if (!formulas.isEmpty()) {
                String text = String.join("\n", formulas);
                settings.remember(KEY, text);
                if (unused(settings).text().equals(text)) {
                    unused(settings).forget();
                }
            }
        };
        workspace.player().playback().addListener((property, old, now) -> remember.run());
        remember.run();
    }

    /** What the editor held when it closed, until those formulas run. */
    static UnusedText unused(Settings settings) {
        return new UnusedText(settings, KEY);
    }

    /** Returns the formulas that ran last, or those of a sum if none have run yet. */
    static List<String> recall(Settings settings) {
        List<String> kept = settings.recall(KEY).lines().toList();
        return kept.isEmpty() ? Template.SUM.formulas() : kept;
    }
}
