package swlab.shell.ui.playground;

import java.util.List;
import java.util.Optional;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.text.Messages;
import swlab.engine.text.Resources;

/** The scenarios that ship with the app, in the order of {@code lessons/examples/index.txt}. The first three are the demos. */
public final class Examples {
    private static final int DEMOS = 3;
    private static final String FOLDER = "/lessons/examples/";

    private Examples() {}

    /** What the app opens on. */
    public static Scenario first() {
        return read(names().get(0));
    }

    /** The examples that have a button of their own. */
    static List<String> demos() {
        return names().subList(0, DEMOS);
    }

    public static List<String> names() {
        return Resources.text(Examples.class, FOLDER + "index.txt")
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
    }

    /** With its title in the current language. */
    public static Scenario read(String name) {
        return ScenarioReader.read(Resources.text(Examples.class, FOLDER + name), name)
                .withTitle(Messages.of(Examples.class).get("example." + name));
    }

    /** The question that a demo answers. It names the demo's settings, so a changed demo has none. */
    static Optional<String> introduction(Scenario scenario) {
        Messages text = Messages.of(Examples.class);
        return demos().stream()
                .filter(name -> text.says("example." + name, scenario.title()))
                .filter(name -> settingsOf(read(name)).equals(settingsOf(scenario)))
                .findFirst()
                .map(name -> text.get("demo." + name + ".start"));
    }

    private static List<Object> settingsOf(Scenario scenario) {
        return List.of(scenario.algorithms(), scenario.aggregation(), scenario.window());
    }

    /** An example that was opened in another language, with its title in the current one. */
    static Scenario translated(Scenario scenario) {
        Messages text = Messages.of(Examples.class);
        return names().stream()
                .map(name -> "example." + name)
                .filter(key -> text.says(key, scenario.title()))
                .findFirst()
                .map(key -> scenario.withTitle(text.get(key)))
                .orElse(scenario);
    }
}
