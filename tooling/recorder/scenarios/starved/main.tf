# Uneven durations in three layers, so that the order in which slots are handed out matters.

resource "terraform_data" "network" {
  provisioner "local-exec" {
    command = "sleep 1"
  }
}

resource "terraform_data" "bucket" {
  count = 10

  provisioner "local-exec" {
    command = "sleep ${0.5 + count.index % 3 * 0.5}"
  }
}

resource "terraform_data" "worker" {
  count = 16
  input = terraform_data.network.id

  provisioner "local-exec" {
    command = "sleep ${0.4 + count.index % 5 * 0.4}"
  }
}

resource "terraform_data" "database" {
  input = terraform_data.network.id

  provisioner "local-exec" {
    command = "sleep 3"
  }
}

resource "terraform_data" "alarm" {
  count = 6
  input = [terraform_data.worker[count.index].id, terraform_data.database.id]

  provisioner "local-exec" {
    command = "sleep 0.6"
  }
}
