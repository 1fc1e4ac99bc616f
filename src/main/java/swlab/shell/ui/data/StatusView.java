package swlab.shell.ui.data;

import static java.util.Objects.requireNonNull;

import java.util.StringJoiner;
import java.util.stream.Collectors;
import javafx.scene.layout.VBox;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings;
import swlab.feature.csv.Setting;
import swlab.shell.ui.kit.Controls;

/** How many rows were read and what was guessed. It is always in sight, so no guess is silent. */
final class StatusView extends VBox {
    private static final Messages TEXT = Messages.of(StatusView.class);

    private final DataModel model;

    StatusView(DataModel model) {
        this.model = model;
        setId("data-status");
        model.outcome.addListener((unused, old, next) -> update());
        model.stale.addListener((unused, old, next) -> update());
    }

    private void update() {
        getChildren().clear();
        if (model.stale.get()) {
            getChildren()
                    .add(Controls.row(
                            Controls.text(TEXT.get("cancelled"), "data-warning"),
                            Controls.styled(
                                    Controls.button(
                                            "data-resume", TEXT.get("resume"), () -> model.change(request -> request)),
                                    "small")));
        }
        RolledData rolled = model.rolled();
        if (rolled == null) {
            return;
        }
        Findings findings = requireNonNull(model.outcome.get()).reading().findings();
        StringJoiner summary = new StringJoiner(" ")
                .add(TEXT.get("rows", Messages.count(rolled.data().size())));
        String guesses = findings.guesses().entrySet().stream()
                .filter(guess -> !isPlain(guess.getKey(), guess.getValue()))
                .map(guess -> TEXT.get(
                        "guess.one", guess.getKey().title(), guess.getKey().describe(guess.getValue())))
                .collect(Collectors.joining("; "));
        if (rolled.data().hasKeys()) {
            summary.add(TEXT.get("keysInTurn"));
        } else if (rolled.data().fileRow(0) != 0 || rolled.request().options().has(Setting.SORT)) {
            summary.add(TEXT.get("oldestFirst"));
        }
        if (!guesses.isEmpty()) {
            summary.add(TEXT.get("guesses", guesses));
        }
        if (!findings.remarks().isEmpty()) {
            summary.add(TEXT.get("remarks", findings.remarks().size()));
        }
        getChildren().add(Controls.text(summary.toString(), "muted"));
        if (!rolled.faults().isEmpty()) {
            String title = AlgorithmCatalogue.find(rolled.request().algorithm()).title();
            getChildren()
                    .add(Controls.text(
                            TEXT.get(
                                    "faults",
                                    title,
                                    Messages.count(rolled.faults().cardinality()),
                                    Messages.count(rolled.data()
                                                    .fileRow(rolled.faults().nextSetBit(0))
                                            + 1L)),
                            "bad"));
        }
    }

    /**
     * Whether a guess is too ordinary to mention. The chosen columns are left out too, because their menus show them.
     */
    private static boolean isPlain(Setting setting, String answer) {
        return switch (setting) {
            case ENCODING -> answer.equals("utf-8");
            case SEPARATOR -> answer.equals("comma") || answer.equals("none");
            case HEADER_LINE -> answer.equals("1") || answer.equals("none");
            case DECIMAL -> answer.equals("point");
            case VALUE, TIME -> true;
            default -> false;
        };
    }
}
