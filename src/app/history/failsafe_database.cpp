#include "app/history/failsafe_database.h"

#include <utility>

#include "app/history/merge.h"
#include "app/history/rescue.h"
#include "app/history/schema.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

// Long enough for another program's large import. Once that has passed, play is not held up again.
constexpr std::chrono::milliseconds kFirstTimeout{3000};
constexpr std::chrono::milliseconds kRetryTimeout{10};
// Another program may replace the file between our own attempts.
constexpr int kAttemptsOnFile = 4;

void in_transaction(sql::Database& database, sql::Transaction::Access access,
                    const FailsafeDatabase::Work& work) {
    sql::Transaction transaction(database, access);
    // A newer release may have migrated the file since we opened it.
    schema_version(database);
    work(database);
    transaction.commit();
}

}  // namespace

FailsafeDatabase::FailsafeDatabase(const std::filesystem::path& data_dir) : file_(data_dir) {
    read([](sql::Database&) {});
}

FailsafeDatabase::~FailsafeDatabase() {
    try {
        if (!unsaved_.empty()) {
            flush(kRetryTimeout, Survives::power_cut);
        }
    } catch (const std::exception&) {
        // The player has been told that the game is not being saved.
    }
}

std::chrono::milliseconds FailsafeDatabase::timeout() const {
    return saving() ? kFirstTimeout : kRetryTimeout;
}

std::string FailsafeDatabase::file_name() const {
    return printable_path(file_.path());
}

void FailsafeDatabase::on_file(const Work& work, std::chrono::milliseconds timeout) {
    for (int attempt = 0; attempt < kAttemptsOnFile; ++attempt) {
        try {
            work(file_.open(timeout));
            if (!file_.replaced()) {
                return;
            }
        } catch (const sql::Fault& fault) {
            if (!fault.damage()) {
                throw;
            }
            replace_damaged_file(fault, timeout);
        }
    }
    throw sql::Fault(sql::Fault::Reason::other, tr("it keeps being damaged or replaced"));
}

void FailsafeDatabase::replace_damaged_file(const sql::Fault& damage, std::chrono::milliseconds timeout) {
    const auto renamed = file_.set_aside(timeout);
    found_damage_ = true;
    if (!renamed) {
        warn(tr("The history was damaged ({cause}). Another window has renamed it, and begun a new one.",
                damage.what()));
        return;
    }
    warn(tr("The history was damaged ({cause}). It has been renamed to {file}, and a new one begun.",
            damage.what(), printable_path(*renamed)));
    if (const auto games = rescue_games(*renamed); !games.empty()) {
        in_transaction(file_.open(timeout), sql::Transaction::Access::write, [&](sql::Database& database) {
            for (const GameRecord& game : games) {
                merge_game(database, game);
            }
        });
        warn(tr_n(std::ssize(games), "Games rescued from the damaged history: {count}.",
                  "Games rescued from the damaged history: {count}.", games.size()));
    }
}

void FailsafeDatabase::flush(std::chrono::milliseconds timeout, Survives survives, const Work& last) {
    const Work all = [&](sql::Database& database) {
        for (const Work& change : unsaved_) {
            change(database);
        }
        if (last) {
            last(database);
        }
    };
    on_file(
        [&](sql::Database& database) {
            database.script(survives == Survives::power_cut ? "PRAGMA synchronous = FULL"
                                                            : "PRAGMA synchronous = NORMAL");
            in_transaction(database, sql::Transaction::Access::write, all);
        },
        timeout);
    unsaved_.clear();
    if (stand_in_ && !untold_fault_) {
        warn(tr("The history is being saved again."));
    }
    stand_in_.reset();
    unreadable_.reset();
    untold_fault_.reset();
}

bool FailsafeDatabase::try_flush(Survives survives) {
    try {
        flush(timeout(), survives);
        return true;
    } catch (const sql::Fault& fault) {
        if (saving()) {
            fall_back(fault);
        }
        return false;
    }
}

void FailsafeDatabase::fall_back(const sql::Fault& fault) {
    untold_fault_ = fault.what();
    try {
        start_stand_in(file_.copy());
    } catch (const sql::Fault& reading) {
        unreadable_ = reading.what();
        start_stand_in(std::nullopt);
    }
}

void FailsafeDatabase::start_stand_in(std::optional<sql::Database> copy) {
    stand_in_ = copy ? std::move(*copy) : sql::Database();
    migrate(*stand_in_);
    for (const Work& change : unsaved_) {
        change(*stand_in_);
    }
}

void FailsafeDatabase::on_stand_in(const Work& work) {
    try {
        work(stand_in_.value());
    } catch (const sql::Fault& fault) {
        // The copy has the damage of its file.
        unreadable_ = fault.what();
        start_stand_in(std::nullopt);
        work(stand_in_.value());
    }
}

void FailsafeDatabase::read(const Work& work) {
    if (saving() || try_flush(Survives::power_cut)) {
        try {
            on_file(
                [&](sql::Database& database) {
                    in_transaction(database, sql::Transaction::Access::read, work);
                },
                timeout());
            return;
        } catch (const sql::Fault& fault) {
            fall_back(fault);
        }
    }
    on_stand_in(work);
}

void FailsafeDatabase::write(Work change, Survives survives) {
    if (!saving()) {
        on_stand_in(change);
        survives = Survives::power_cut;
    }
    unsaved_.push_back(std::move(change));
    try_flush(survives);
}

void FailsafeDatabase::write_now(const Work& change) {
    try {
        flush(kFirstTimeout, Survives::power_cut, change);
    } catch (const sql::Fault& fault) {
        untold_fault_.reset();
        throw Error(tr("cannot write the history {file}: {cause}", file_name(), fault.what()));
    }
}

void FailsafeDatabase::require_readable() {
    if (unsaved_.empty()) {
        untold_fault_.reset();
    }
    if (unreadable_) {
        throw Error(tr("cannot read the history {file}: {cause}", file_name(), *unreadable_));
    }
}

std::vector<std::string> FailsafeDatabase::take_warnings() {
    if (const auto fault = std::exchange(untold_fault_, std::nullopt)) {
        warn(tr("This game is not being saved: {file}: {cause}", file_name(), *fault));
    }
    return std::exchange(warnings_, {});
}

}  // namespace inkling::app
