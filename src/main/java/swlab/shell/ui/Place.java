package swlab.shell.ui;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import swlab.engine.text.Messages;
import swlab.shell.ui.code.CodeScreen;
import swlab.shell.ui.compare.CompareScreen;
import swlab.shell.ui.data.DataScreen;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.lessons.LessonsScreen;
import swlab.shell.ui.playground.PlaygroundScreen;

/** The screens, in the order of their tabs. */
enum Place {
    PLAYGROUND,
    LESSONS,
    CODE,
    DATA,
    COMPARE;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    String title() {
        return Messages.of(Place.class).get("place." + id());
    }

    Screen build(App app) {
        return switch (this) {
            case PLAYGROUND -> new PlaygroundScreen(app);
            case LESSONS -> new LessonsScreen(app);
            case CODE -> new CodeScreen(app);
            case DATA -> new DataScreen(app);
            case COMPARE -> new CompareScreen(app);
        };
    }

    /** The screen that opens a file, going by its name. An editor may have added .txt to it. */
    static Place of(Path file) {
        String name =
                String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).replaceFirst("\\.txt$", "");
        if (Files.isDirectory(file) || name.endsWith(".md") || name.endsWith(".markdown")) {
            return LESSONS;
        }
        if (name.endsWith(".java") || name.endsWith(".py")) {
            return CODE;
        }
        return name.endsWith(".swl") ? PLAYGROUND : DATA;
    }
}
