resource "terraform_data" "network" {
  provisioner "local-exec" {
    command = "sleep 0.5"
  }
}

resource "terraform_data" "database" {
  input = terraform_data.network.id

  provisioner "local-exec" {
    command = "sleep 0.5; echo quota exceeded >&2; exit 1"
  }
}

resource "terraform_data" "app" {
  count = 2
  input = terraform_data.database.id

  provisioner "local-exec" {
    command = "sleep 0.5"
  }
}

resource "terraform_data" "bucket" {
  provisioner "local-exec" {
    command = "sleep 0.2"
  }
}
