package swlab.shell.ui.code;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import swlab.engine.text.Messages;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;
import swlab.feature.files.AtomicFile;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** The menus that choose a problem, a language and the code to start from. */
final class CodeMenus {
    private static final Messages TEXT = Messages.of(CodeMenus.class);
    private static final int MOST_EARLIER = 20;

    private final App app;
    private final Desk desk;

    CodeMenus(App app, Desk desk) {
        this.app = app;
        this.desk = desk;
    }

    MenuButton problem() {
        MenuButton menu = Controls.menu(
                "code-problem",
                "",
                () -> Problems.all().stream()
                        .map(each ->
                                Controls.choice(each.title(), each.equals(code().problem()), () -> desk.choose(each)))
                        .toList());
        menu.textProperty().bind(desk.code().map(code -> code.problem().title()));
        menu.setAccessibleHelp(TEXT.get("problem"));
        return menu;
    }

    MenuButton language() {
        return language(List.of(Language.values()));
    }

    MenuButton language(List<Language> offered) {
        MenuButton menu = Controls.menu(
                "code-language",
                "",
                () -> offered.stream()
                        .map(each -> Controls.choice(each.title(), each == code().language(), () -> desk.choose(each)))
                        .toList());
        menu.textProperty().bind(desk.code().map(code -> code.language().title()));
        menu.setAccessibleHelp(TEXT.get("language"));
        return menu;
    }

    MenuButton start() {
        return Controls.menu(
                "code-start",
                TEXT.get("start"),
                () -> List.of(
                        Controls.item(TEXT.get("start.nothing"), () -> desk.startFrom("")),
                        starter("start.skeleton", Problem.Starter.SKELETON),
                        Controls.item(TEXT.get("start.shuffled"), desk::startFromShuffled),
                        starter("start.bug", Problem.Starter.BUG),
                        starter("start.model", Problem.Starter.MODEL),
                        new SeparatorMenuItem(),
                        Controls.item(TEXT.get("start.file"), this::open),
                        Controls.submenu(TEXT.get("start.earlier"), earlier())));
    }

    MenuButton file() {
        return Controls.menu("code-file", TEXT.get("file"), () -> {
            List<MenuItem> items = new ArrayList<>(List.of(
                    Controls.item(TEXT.get("open") + "…", this::open),
                    Controls.item(TEXT.get("save") + "…", this::saveCopy)));
            if (!desk.fileName().get().isEmpty()) {
                items.add(Controls.item(TEXT.get("stopFollowing"), desk::stopFollowing));
            }
            return items;
        });
    }

    void open() {
        app.files()
                .open(TEXT.get("sourceFiles"), "*.java", "*.py")
                .ifPresent(file -> app.attempt(() -> desk.follow(file)));
    }

    void saveCopy() {
        Language language = code().language();
        app.files()
                .save(language.title(), code().problem().id().replace('-', '_') + language.extension())
                .ifPresent(file -> app.attempt(() -> {
                    AtomicFile.write(file, code().source());
                    app.tell(TEXT.get("saved", file));
                }));
    }

    private MenuItem starter(String key, Problem.Starter starter) {
        return Controls.item(
                TEXT.get(key), () -> desk.startFrom(code().problem().source(code().language(), starter)));
    }

    List<MenuItem> earlier() {
        DateTimeFormatter time = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM)
                .withLocale(Messages.language())
                .withZone(ZoneId.systemDefault());
        return desk.earlier().stream()
                .limit(MOST_EARLIER)
                .map(draft -> Controls.item(
                        TEXT.get(
                                "earlier",
                                time.format(draft.replaced()),
                                draft.source().lines().count()),
                        () -> desk.startFrom(draft.source())))
                .toList();
    }

    private Submission code() {
        return desk.code().get();
    }
}
