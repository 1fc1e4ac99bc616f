package swlab.feature.data;

import java.util.List;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.input.WindowSize;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.feature.csv.CellContent;
import swlab.feature.csv.ReadingQuestion;
import swlab.feature.csv.Rows;
import swlab.feature.csv.Setting;
import swlab.feature.csv.Table;

/** What to compute: an aggregation over a window by count or by duration. */
public record Rolling(LabAggregation<?> aggregation, WindowSize window) {
    public static Rolling of(String aggregation, String window) {
        return of(AggregationCatalogue.find(aggregation, NumberType.DOUBLE), window);
    }

    public static Rolling of(LabAggregation<?> aggregation, String window) {
        Messages text = Messages.of(Rolling.class);
        // In pandas a capital M is a month.
        if (window.matches("\\s*\\d+\\s*MS?\\s*")) {
            throw new BadInput(text.get("monthWindow", BadInput.quote(window)));
        }
        WindowSize size = WindowSize.parse(window, typed -> text.get("notWindow", typed));
        if (size instanceof WindowSize.Manual) {
            throw new BadInput(text.get("manualWindow"));
        }
        return new Rolling(aggregation, size);
    }

    public boolean isTimed() {
        return window instanceof WindowSize.Time;
    }

    /** A row leaves when the newest is this many rows, or nanoseconds, ahead of it. */
    public long span() {
        return window instanceof WindowSize.Time time ? time.nanos() : ((WindowSize.Count) window).values();
    }

    public Rolling withSpan(long span) {
        return new Rolling(aggregation, isTimed() ? new WindowSize.Time(span) : new WindowSize.Count((int) span));
    }

    public boolean is(String... aggregationIds) {
        return List.of(aggregationIds).contains(aggregation.id());
    }

    public CellContent cells() {
        if (aggregation.is(Trait.AS_TYPED)) {
            return CellContent.AS_TYPED;
        }
        return aggregation.is(Trait.WORDS) ? CellContent.NUMBERS_OR_WORDS : CellContent.NUMBERS;
    }

    /** Opens the rows that this computation needs. */
    public Rows rows(Table table) {
        Rows rows = table.rows(isTimed(), cells());
        if (rows.isExact() && aggregation instanceof FormulaAggregation) {
            throw new ReadingQuestion(
                    Setting.NUMBERS, 0, Messages.of(Rolling.class).get("formulaRounds"), List.of("double"));
        }
        return rows;
    }
}
