// Reads a roster's CSV.
#include "tools/loadgen/roster.hpp"

#include <fstream>
#include <sstream>

#include "tools/loadgen/options.hpp"

namespace loadgen {

std::vector<Character> read_roster(const std::string& path, size_t wanted) {
  std::ifstream file(path);
  std::string line;
  if (!(std::getline(file, line) && line == "account,password,character,x,y,z"))
    throw std::runtime_error(path + " must begin with the line account,password,character,x,y,z");
  std::vector<Character> roster;
  while ((wanted == 0 || roster.size() < wanted) && std::getline(file, line)) {
    std::vector<std::string> cells;
    std::istringstream row(line);
    for (std::string cell; std::getline(row, cell, ',');) cells.push_back(cell);
    if (cells.size() != 6 ||
        cells[0].size() + cells[1].size() + cells[2].size() > 90)  // must fit the RSA block
      throw std::runtime_error("bad roster row: " + line);
    const Position home{parse_number(cells[3], 1, 65534), parse_number(cells[4], 1, 65534),
                        parse_number(cells[5], 0, 15)};
    roster.push_back({cells[0], cells[1], cells[2], home});
  }
  if (roster.empty() || roster.size() < wanted) throw std::runtime_error(path + " has too few rows");
  return roster;
}

}  // namespace loadgen
